"""The companion beside the board, and sound."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import Child
from tests.browser.reactions import WATCH
from tests.browser.screens import LAPTOP, PHONE, TABLET
from tests.browser.test_flip import SEVENS, Drill, answer_on, get_right
from tests.support.rooms import Room

NO_AUDIO_OR_STORAGE = """
window.AudioContext = class { constructor() { throw new Error("No device"); } };
Object.defineProperty(window, "localStorage", {get() { throw new Error("Switched off"); }});
"""
COVERED = """() => {
    const own = document.getElementById("companion").getBoundingClientRect();
    const seen = ":is(main, header) :is(.card, a, button, input, p, h2, bdi, svg):not(.unseen *)";
    return [...document.querySelectorAll(seen)].filter((each) => {
        const {left, right, top, bottom} = each.getBoundingClientRect();
        return Math.min(right, own.right) > Math.max(left, own.left)
            && Math.min(bottom, own.bottom) > Math.max(top, own.top);
    }).map((each) => each.outerHTML);
}"""


@pytest.fixture
def child(screen):
    opened = screen()
    opened.page.add_init_script(WATCH)
    return opened


def sound_is(page, is_on):
    expect(page.get_by_role("button", name="Sound", pressed=is_on)).to_be_visible()


def covers_nothing(child):
    for width, height in (PHONE, PHONE[::-1], TABLET, (1920, 870), LAPTOP):
        child.page.set_viewport_size({"width": width, "height": height})
        expect(child.page.locator("#companion")).to_be_in_viewport()
        assert child.page.evaluate(COVERED) == []


def test_it_reacts_with_sound_until_muted(child, site, token):
    page = child.page
    Drill(site, token, child, rounds=4, **SEVENS)
    sound_is(page, True)
    covers_nothing(child)
    assert page.evaluate("[moods, contexts]") == [["wave"], 0]

    for number in (1, 2):
        get_right(page, number)
        page.wait_for_function("(count) => notes.length === count", arg=2 * number)
    first, _, second, _ = page.evaluate("notes")
    assert second > first

    child.press("Sound")
    answer = answer_on(page, 3)
    page.keyboard.type(f"999\n{answer}\n")
    answer_on(page, 4)
    assert page.evaluate("[moods, notes.length]") == [["wave", "cheer", "think"], 4]

    page.reload()
    sound_is(page, False)
    page.keyboard.type(f"999\n{answer_on(page, 4)}\n")
    child.sees("You finished!")
    covers_nothing(child)
    assert page.evaluate("[moods, contexts]") == [["wave", "think", "cheer"], 0]


@pytest.mark.pixels
def test_each_mood_looks_different_and_is_still_under_reduced_motion(child, site, token):
    page = child.page
    Drill(site, token, child, **SEVENS)
    answer_on(page, 1)
    show = """async (mood) => {
        const root = document.getElementById("gate").dataset.static;
        (await import(`${root}calcroom/js/board/companion.js`)).showMood(mood, 60_000);
    }"""
    looks = []
    for mood in ("rest", "cheer", "think", "wave") * 2:
        page.evaluate(show, mood)
        looks.append(page.locator("#companion").screenshot())
    assert len(set(looks)) == 4


def test_play_goes_on_with_no_audio_and_no_storage(child, site, token):
    child.page.add_init_script(NO_AUDIO_OR_STORAGE)
    Drill(site, token, child, rounds=2, **SEVENS)
    get_right(child.page, 1)
    child.press("Sound")
    sound_is(child.page, False)
    get_right(child.page, 2)
    expect(child.page.get_by_text("You got 2 of 2.")).to_be_visible()


def test_each_session_starts_silent_and_a_table_keeps_its_secret(child, site, token):
    room = Room(site, ["Otter", "Wren"], teacher=token, mode="tables", answering="expression")
    otter, page = Child(child, room, room.students[0]), child.page
    sound_is(page, False)
    child.press("Sound")
    page.reload()
    sound_is(page, True)

    [wren] = room.arrive(room.students[1:])
    room.order("start")
    otter.write(None)
    otter.says("Waiting for Wren")
    covers_nothing(child)
    assert page.evaluate("moods") == ["wave"]
    wren.play({"type": "pass"})
    page.wait_for_function("() => moods.includes('think')")

    room.order("end")
    otter.says("That is all for now")
    address = page.url
    page.goto("about:blank")  # Or it would reload itself for the new session, at any moment.
    room.open(mode="together")
    page.goto(address)
    otter.says("You are in!")
    sound_is(page, False)
