"""An impatient teacher: double clicks, a reload, a second tab, and moving a child."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import signed_in_teacher
from tests.support.processes import ROOT

# A double click on a slow network: the server acts on the first press, the browser drops that
# answer, and the same form is sent again.
PRESS_TWICE = """(button) => {
    const body = new URLSearchParams(new FormData(button.form));
    fetch(button.form.action, {method: "POST", body}).then(() => button.click());
}"""


@pytest.fixture(scope="module")
def scripted(site, token):
    script = f"import sys; sys.path.append({str(ROOT)!r})\n"
    script += "from tests.support.scripted import play_for; play_for('browser')"
    assert site.run("shell", "--command", script).returncode == 0
    [classroom] = (e for e in token.get("classes/").json()["results"] if e["name"] == "Scripted")
    return classroom["id"]


def test_a_second_press_makes_nothing_more(site, token, screen):
    teacher = signed_in_teacher(screen, site)
    page = teacher.page

    def press_twice(then):
        page.locator("form.box button.primary").evaluate(PRESS_TWICE)
        page.wait_for_url(then)

    page.goto(f"{site.url}/teach/classes/new/")
    page.get_by_label("Class name").fill("Doubled")
    press_twice(lambda url: "/new/" not in url)
    [made] = (e for e in token.get("classes/").json()["results"] if e["name"] == "Doubled")
    home = f"{site.url}/teach/classes/{made['id']}/"
    for form, path in (("assign/", "assignments/"), ("sessions/", "sessions/")):
        page.goto(home + form)
        press_twice(f"{home}{path}*/")
        assert token.get(path, params={"classroom": made["id"]}).json()["count"] == 1

    page.goto(f"{site.url}/teach/account/")
    page.get_by_label("What it is for").fill("Gradebook")
    make = page.get_by_role("button", name="Make a token")
    is_held = """(button) => [1, 2].map(() =>
        !button.form.dispatchEvent(new Event("submit", {bubbles: true, cancelable: true})))"""
    assert make.evaluate(is_held) == [False, True]

    page.goto(f"{home}settings/")
    token.patch(f"classes/{made['id']}/", json={"level": 5, "threshold": 60})
    page.get_by_label("Accuracy to aim for").fill("90")
    teacher.press("Save")
    teacher.sees("This was changed to “60” after you opened the page")
    teacher.press("Save")
    expect(page.get_by_role("status")).to_have_text("Saved.")
    saved = token.get(f"classes/{made['id']}/").json()
    assert (saved["level"], saved["threshold"]) == (5, 90)


def test_practice_is_set_once_and_a_move_asks_first(site, token, scripted, screen):
    teacher = signed_in_teacher(screen, site)
    page, home = teacher.page, f"{site.url}/teach/classes/{scripted}/"
    page.goto(f"{home}?tab=facts")
    page.get_by_role("button", name="Assign practice").click()
    expect(page.get_by_text("Assigned: My tricky facts")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Assigned: My tricky facts")).to_be_visible()
    expect(page.get_by_role("button", name="Assign practice")).to_have_count(0)

    token.post("classes/", json={"name": "Class 5"})
    page.get_by_role("link", name="Otter").first.click()
    page.get_by_label("Another of your classes").select_option(label="Class 5")
    teacher.press("Move them to it")
    teacher.sees("Move Otter to Class 5?")
    expect(page.get_by_text("13 answers go with them")).to_be_visible()
    assert token.get(f"classes/{scripted}/students/").json()["count"] == 4
    teacher.press("Move them")
    expect(page.get_by_role("status")).to_contain_text("They are now in this class")
    page.goto(f"{home}assignments/")
    page.get_by_role("link", name="Twelve").click()
    teacher.sees("Moved to another class")
    expect(page.get_by_role("row", name="Otter")).to_contain_text("Finished 5 of 12")
