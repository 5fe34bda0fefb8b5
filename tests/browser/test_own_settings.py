"""Read aloud, calm and untimed, as a child meets them, and the teacher's page that sets them."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.people import signed_in_teacher
from tests.browser.screens import PHONE
from tests.browser.test_flip import answer_on, get_right
from tests.support.deals import solve
from tests.support.processes import Lesson

ONLINE = {"name": "Online", "lang": "en-GB", "localService": False, "default": True}
JOKE = {"name": "Joke", "lang": "en-US", "voiceURI": "com.apple.speech.synthesis.voice.Boing"}
OWN = {"name": "Own", "lang": "en_GB"}
# A headless browser has no voices. These note what they are given, and arrive late as real ones do.
VOICES = """{
    window.said = [];
    let voices = [];
    const usual = {localService: true, default: false, voiceURI: ""};
    setTimeout(() => { voices = %s.map((voice) => ({...usual, ...voice})); }, 150);
    window.SpeechSynthesisUtterance = class extends EventTarget {
        constructor(text) { super(); this.text = text; }
    };
    Object.defineProperty(window, "speechSynthesis", {value: {
        getVoices: () => voices,
        cancel() {},
        speak(utterance) {
            said.push([utterance.voice.name, utterance.text]);
            for (const type of ["start", "end"]) utterance.dispatchEvent(new Event(type));
        },
    }});
}"""
IS_MOVING = """async (src) =>
    /@media \\(prefers-reduced-motion/.test(await (await fetch(src)).text())"""


@pytest.fixture
def play(site, token):
    def open_board(child, access, voices=(), **settings):
        lesson = Lesson(site, teacher=token, **settings)
        client, game = lesson.sit_down()
        path = f"{lesson.path}students/{lesson.students[0]['id']}/"
        token.patch(path, json={"access": access}).raise_for_status()
        cookies = [{"name": n, "value": v, "url": site.url} for n, v in client.cookies.items()]
        child.page.context.add_cookies(cookies)
        child.page.add_init_script(VOICES % json.dumps(voices))
        child.page.goto(f"{site.url}/play/{game['id']}/")
        return lesson

    return open_board


def hears(page, pattern):
    page.wait_for_function("(p) => said.some(([, text]) => new RegExp(p).test(text))", arg=pattern)
    voices = page.evaluate("said.splice(0).map(([voice]) => voice)")
    assert set(voices) == {"Own"}


def test_flip_is_read_aloud_by_the_devices_own_voice(screen, play):
    child = screen(PHONE)
    page = child.page
    play(child, {"read_aloud": True}, [ONLINE, JOKE, OWN], game="facts", focus="tables", tables=[7])
    hears(page, r"^\w+ (times|divided by) \w+ equals \w+\?$")
    child.board_fits()
    child.press("Read it to me")
    hears(page, "^Not sure$")
    child.press("Not sure")
    hears(page, r"^Here it is\. \d+ .* Type \d+ to go on\.$")
    child.press("Sign out")
    child.sees("Type your class code")
    assert page.evaluate("said") == []


def test_calculae_is_read_aloud_with_its_feedback_and_buttons(screen, play):
    child = screen()
    page = child.page
    play(child, {"read_aloud": True}, [OWN], answering="expression")
    game = child.game()
    hears(page, f"^Make {game['result']}")
    page.locator("#hint").hover()
    hears(page, "^Hint")
    page.get_by_role("button", name="Sign out").hover()
    hears(page, "^Sign out$")
    page.get_by_label("Your answer").fill(str(solve(game)))
    child.press("Hand in")
    hears(page, r"^You win \d cards\.$")
    child.press("Next")
    hears(page, r"^(Make \d|What is)")


def test_a_tables_answers_are_read_apart_from_their_names_and_scores(screen, site, play):
    child = screen()
    page = child.page
    lesson = play(child, {"read_aloud": True}, [OWN])
    client = site.student(lesson.classroom, lesson.students[0])
    table = client.post("games/", json={"mode": "robots"}).json()["id"]
    page.goto(f"{site.url}/play/{table}/")
    game = child.game()
    child.press("Write it all in one go")
    page.get_by_label("Your answer").fill(str(solve(game)))
    child.press("Hand in")
    hears(page, rf"^You \(*\d.* equals {game['result']}$")


def test_the_teacher_sets_many_and_is_told_when_only_an_online_voice_is_left(screen, site, play):
    child, teacher = screen(), signed_in_teacher(screen, site)
    lesson = play(child, {}, [ONLINE], game="facts")
    teacher.page.goto(f"{site.url}/teach/classes/{lesson.classroom['id']}/students/")
    teacher.page.get_by_role("textbox").first.fill("Wren\nWren\nLynx")
    teacher.press("Add students")
    teacher.press("Language and support")
    teacher.page.get_by_label("Read aloud: Everyone").check()
    teacher.page.get_by_label("Read aloud: Wren (2)").uncheck()
    teacher.press("Save")
    teacher.sees("Saved.")
    expect(teacher.page.locator("[name$=access]:checked")).to_have_count(3)
    with child.page.expect_response("**/me/voice/"):
        child.page.reload()
    assert child.page.evaluate("said") == []
    expect(child.page.locator("#read-aloud")).to_be_hidden()
    teacher.press("Dashboard")
    teacher.sees("Read aloud is silent for:")


def test_nothing_moves_or_sounds_for_a_calm_child(screen, play):
    child = screen(reduced_motion="no-preference")
    page = child.page
    page.add_init_script("window.AudioContext = class { constructor() { window.sounded = 1; } }")
    play(child, {"calm": True}, game="facts")
    page.wait_for_timeout(600)  # Any sooner is a guess, which is not celebrated.
    get_right(page, 1)
    assert page.evaluate("[document.getAnimations().length, window.sounded]") == [0, None]
    drawings = page.locator("#companion img").evaluate_all("(all) => all.map((each) => each.src)")
    assert {page.evaluate(IS_MOVING, each) for each in drawings} == {False}
    assert page.evaluate(IS_MOVING, "/static/calcroom/art/companions/fox.svg")


def test_an_untimed_childs_check_has_no_clock(screen, play):
    child = screen(PHONE)
    page = child.page
    page.clock.install()
    play(child, {"untimed": True}, game="facts", purpose="check", rounds=25)
    child.sees("You will see how you did at the end.")
    expect(page.locator("#finish")).not_to_contain_text("seconds")
    child.press("Try 3 for practice")
    page.clock.fast_forward(3000)
    answer_on(page, 1)
    page.clock.fast_forward(60_000)
    expect(page.locator(".countdown")).to_have_count(0)
    get_right(page, 1)
    page.clock.fast_forward(3000)
    answer_on(page, 2)
    child.sees("Not sure")
    child.press("Not sure")
    expect(page.locator("#round")).to_have_text("Practice 3 of 3")
