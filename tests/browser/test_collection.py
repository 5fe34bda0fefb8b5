import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.support.processes import Lesson


@pytest.mark.slow
def test_a_child_tries_on_buys_and_plays_with_a_card_back(screen, site):
    lesson = Lesson(site)
    [student] = lesson.students
    site.query(
        "INSERT INTO classroom_cardentry (student_id, day, reason, amount, item) "
        "SELECT id, '2026-10-05', 'won', 20, '' FROM classroom_student"
    )
    child = screen(PHONE)
    page = child.page
    child.sign_in(site, lesson.classroom, student)
    page.get_by_role("link", name="20 cards").click()
    child.sees("You can get Rainbow now!")

    page.get_by_role("button", name="Cat: 40 cards").dblclick()
    child.sees("Win 20 more cards.")
    expect(page.locator("#buy")).to_be_hidden()
    page.keyboard.press("Escape")

    rainbow = page.locator("#item-rainbow")
    rainbow.press("Enter")
    expect(page.locator("#try-on").get_by_role("img", name="Card back: Rainbow")).to_be_visible()
    expect(page.locator("body")).to_have_attribute("data-back", "ruby")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    child.sees("You got it: Rainbow!")
    expect(page.locator("#to-spend")).to_have_text("5 cards")
    expect(rainbow).to_be_focused()
    expect(rainbow).to_have_attribute("aria-pressed", "true")

    session = lesson.post("sessions/", classroom=lesson.classroom["id"], mode="tables")
    page.locator("#invitation").get_by_role("button", name="Not now").click()
    child.sees("The shop is closed")
    lesson.post(f"sessions/{session['id']}/end/")
    expect(rainbow).to_be_visible()

    child.press("Back to play")
    expect(page.get_by_role("link", name="5 cards")).to_be_visible()
    flip = site.student(lesson.classroom, student).post("games/", json={"mode": "flip"}).json()
    with page.expect_request("**/backs/rainbow.svg"):
        page.goto(f"{site.url}/play/{flip['id']}/")
    page.wait_for_load_state()
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    drawings = {url.partition("/art/")[2].partition("#")[0] for url in fetched}
    assert drawings <= {"", "backs/rainbow.svg", "felts/green.svg", "companions/frog.svg"}
