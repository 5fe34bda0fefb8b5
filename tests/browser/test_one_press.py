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


def press_twice(page):
    form = page.url
    page.locator("form.box button.primary").evaluate(PRESS_TWICE)
    page.wait_for_url(lambda url: url != form)


def test_a_second_press_makes_no_second_class_drill_or_session(site, token, screen):
    page = signed_in_teacher(screen, site).page
    page.goto(f"{site.url}/teach/classes/new/")
    page.get_by_label("Class name").fill("Doubled")
    press_twice(page)
    classes = [e["id"] for e in token.get("classes/").json()["results"] if e["name"] == "Doubled"]
    made = {"classes/": len(classes)}
    for form, path in (("assign/", "assignments/"), ("sessions/", "sessions/")):
        page.goto(f"{site.url}/teach/classes/{classes[0]}/{form}")
        press_twice(page)
        made[path] = token.get(path, params={"classroom": classes[0]}).json()["count"]
    assert made == {"classes/": 1, "assignments/": 1, "sessions/": 1}

    page.goto(f"{site.url}/teach/account/")
    page.get_by_label("What it is for").fill("Gradebook")
    make = page.get_by_role("button", name="Make a token")
    is_held = """(button) => [1, 2].map(() =>
        !button.form.dispatchEvent(new Event("submit", {bubbles: true, cancelable: true})))"""
    assert make.evaluate(is_held) == [False, True]


def test_a_stale_form_shows_a_clash_before_it_saves(site, token, screen):
    teacher = signed_in_teacher(screen, site)
    made = token.post("classes/", json={"name": "4"}).json()
    page = teacher.page
    page.goto(f"{site.url}/teach/classes/{made['id']}/settings/")
    token.patch(f"classes/{made['id']}/", json={"level": 5, "threshold": 60})
    teacher.unfold("More options")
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
