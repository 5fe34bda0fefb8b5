"""A teacher whose class has played only Flip."""

from playwright.sync_api import expect

from tests.browser.people import signed_in_teacher
from tests.browser.test_every_screen import recall
from tests.support.processes import ROOT, Lesson


def test_from_the_dashboard_to_practice_and_the_next_check(site, token, screen):
    script = f"import sys; sys.path.append({str(ROOT)!r})\n"
    script += "from tests.support.flip_class import play_for; play_for('browser')"
    played = site.run("shell", "--command", script)
    assert played.returncode == 0, played.stderr
    [classroom] = token.get("classes/").json()["results"]
    desk = signed_in_teacher(screen, site)
    page = desk.page
    page.goto(f"{site.url}/teach/classes/{classroom['id']}/")

    desk.sees("4 students need help with ×7")
    group = page.locator(".groups > li")
    expect(group.locator("h3")).to_have_text(
        ["2 do not know the 7s", "2 know the 7s, but are slow"]
    )
    expect(group).to_contain_text("(5.2s)")
    expect(page.locator("section.attention")).to_contain_text("Stoat (40 of 40 answers)")
    page.get_by_role("button", name="Assign practice").dblclick()
    expect(group).to_contain_text("Assigned: Flip: ×7")
    assert token.get("assignments/").json()["count"] == 3

    desk.press("Facts")
    desk.sees("What the class knows now")
    expect(page.locator(".fact-map .learning").first).to_contain_text("?2")
    desk.press("Trends")
    expect(page.get_by_role("heading", level=1)).to_have_text("It is too early to measure growth.")
    desk.sees("of 240 questions right")
    desk.press("Levels")
    desk.sees("Know the 3, 4 and 8 tables")  # The class is in London.
    desk.press("Switch to Common Core")
    page.reload()
    desk.sees("Find what a number needs to make 10")

    desk.press("Drills")
    desk.press("Tables check scores")
    desk.sees("The latest tables check averaged")
    desk.press("Assign a tables check")
    rounds, focus = page.get_by_label("Questions", exact=True), page.get_by_label("Focus")
    expect(rounds).to_be_hidden()
    page.get_by_label("Placement").check()
    expect(rounds).to_be_visible()
    expect(focus).to_be_hidden()
    page.get_by_label("Practice:").check()
    expect(focus).to_be_visible()

    desk.press("Sessions")
    page.get_by_label("Flip together").check()
    page.get_by_text("More options").click()
    expect(page.get_by_label("Questions in a game")).to_have_value("30")
    expect(page.get_by_label("Rounds in a game")).to_be_hidden()


def test_a_child_with_only_a_placement_has_their_facts_in_view(site, token, screen):
    lesson = Lesson(site, teacher=token, game="facts", purpose="placement", rounds=40)
    recall(*lesson.sit_down())
    desk = signed_in_teacher(screen, site)
    desk.page.goto(f"{site.url}/teach/{lesson.path}students/{lesson.students[0]['id']}/")
    desk.sees("Questions right: 40 of 40.")
