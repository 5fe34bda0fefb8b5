"""A teacher fits the Daily Deal to their school, and watches the week fill."""

import re
from datetime import date

from playwright.sync_api import expect

from tests.browser.people import signed_in_teacher
from tests.browser.screens import PHONE


def test_from_a_plan_to_a_printed_week(site, token, screen):
    classroom = token.post("classes/", json={"name": "Oaks", "time_zone": "UTC"}).json()
    path = f"classes/{classroom['id']}/"
    for number in range(34):
        token.post(f"{path}students/", json={"name": f"Newt {chr(65 + number % 26)}"})
    token.post("assignments/", json={"classroom": classroom["id"]})
    token.patch(f"{path}routine/", json={"days": list(range(7))})
    desk = signed_in_teacher(screen, site)
    page = desk.page
    page.clock.install()
    page.goto(f"{site.url}/teach/{path}")

    desk.press("Days, holidays and plan")
    page.get_by_label("Plan", exact=True).select_option("england_4")
    desk.press("Save the plan")
    desk.sees("This week")
    desk.press("Multiplying and dividing by 2, 5 and 10")
    page.get_by_label("×10").uncheck()
    desk.press("Save")
    desk.press("Dashboard")
    expect(page.get_by_role("heading", level=1)).to_be_visible()  # The report draws it.
    desk.sees("This week's focus: Multiplying and dividing by 2 and 5")

    marks = page.locator("#week tr", has_text="Newt A (2)").get_by_role("img")
    week = token.get(f"{path}week/").json()
    today = marks.nth(date.fromisoformat(week["today"]).weekday())
    expect(today).to_have_accessible_name("Not yet")
    days = dict.fromkeys(["first_day", "last_day"], week["today"])
    token.post(f"{path}routine/holidays/", json=days)
    page.clock.fast_forward(10_000)
    expect(page.locator("#week-sentence")).to_contain_text("There is no Daily Deal today.")

    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    page.reload()
    expect(page.locator("#week-grid")).to_be_hidden()
    page.get_by_text("Each student's days").click()
    desk.press("Print the week")
    desk.sees("Daily Deal, week of")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
