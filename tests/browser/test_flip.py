"""Flip, as a child plays it."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.people import Child, signed_in_teacher
from tests.browser.reactions import WATCH
from tests.browser.screens import LAPTOP, PHONE, TABLET
from tests.support.flip import right_value
from tests.support.processes import Lesson, send, wait_until
from tests.support.rooms import Room

SEVENS = {"focus": "tables", "tables": [7]}
SIGNS = {"+": "+", "−": "-", "×": "*", "÷": "/"}
ALL_SENT = "!Object.keys(localStorage).some((name) => name.includes('answers'))"
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def answer_on(page, number):
    """The right answer to this question, read as a screen reader would hear it."""
    expect(page.locator("[data-state=asking] #round")).to_contain_text(f" {number} of")
    left, sign, right, _, value = page.locator("#entry").get_attribute("aria-label").split()
    cards = [None if each == "what" else int(each) for each in (left, right, value)]
    question = dict(zip(("left", "right", "value"), cards, strict=True))
    return right_value({**question, "op": SIGNS[sign]})


def get_right(page, *numbers):
    for number in numbers:
        page.keyboard.type(f"{answer_on(page, number)}\n")


class Drill:
    def __init__(self, site, token, child, **settings):
        self.lesson = Lesson(site, teacher=token, game="facts", **settings)
        self.client, self.game = self.lesson.sit_down()
        self.url = f"{site.url}/play/{self.game['id']}/"
        cookies = [{"name": n, "value": v, "url": site.url} for n, v in self.client.cookies.items()]
        child.page.context.add_cookies(cookies)
        child.page.goto(self.url)

    def saved(self):
        return self.client.get(f"games/{self.game['id']}/").json()


@pytest.fixture
def drill(site, token):
    return lambda child, **settings: Drill(site, token, child, **settings)


def fits_everywhere(child):
    for width, height in (LAPTOP, TABLET, PHONE[::-1], PHONE):
        child.page.set_viewport_size({"width": width, "height": height})
        child.board_fits()


def test_three_taps_win_a_card_and_a_miss_teaches(screen, site, drill):
    child = screen(PHONE)
    page, game = child.page, drill(child, rounds=3, **SEVENS)
    taps = [*str(answer_on(page, 1)), "OK"]
    assert len(taps) <= 3
    for key in taps:
        child.press(key)
    expect(page.locator("#score")).to_have_text("1")
    child.sees("Question 2 of 3")
    fits_everywhere(child)

    answer = answer_on(page, 2)
    page.keyboard.type("999\n")
    child.sees("Not 999 this time")
    expect(page.locator("#above .counters")).to_be_visible()
    fact = page.locator("#above h2").inner_text()
    fits_everywhere(child)
    page.keyboard.type("998\n")
    expect(page.locator("#request")).to_have_text(f"Type {answer} to go on.")
    page.keyboard.type(f"{answer}\n")
    get_right(page, 3)
    child.sees("You got 2 of 3.")
    expect(page.locator("#finish .again li")).to_have_text([fact])
    fits_everywhere(child)
    assert game.saved()["turns"][1]["given"] == 999

    teacher = signed_in_teacher(screen, site)
    student = f"{game.lesson.path}students/{game.lesson.students[0]['id']}/"
    teacher.page.goto(f"{site.url}/teach/{student}games/{game.game['id']}/")
    teacher.page.get_by_role("button", name=re.compile("999")).click()
    teacher.sees(f"The fact is {fact}.")


def test_the_next_question_waits_for_no_reply_and_a_resend_has_the_same_key(screen, drill):
    child, held = screen(), []
    page, game = child.page, drill(child, rounds=12, **SEVENS)
    page.route("**/moves/", lambda route: held.append(route))
    get_right(page, *range(1, 11))
    child.sees("More cards are on their way")
    [first] = held
    first.fetch()  # The server has it, but its reply is lost.
    with page.expect_request("**/moves/") as again:
        first.abort()
    assert again.value.headers["idempotency-key"] == first.request.headers["idempotency-key"]
    page.unroute("**/moves/")
    get_right(page, 11, 12)
    child.sees("You got 12 of 12.")
    assert game.saved()["answered"] == 12
    child.expects_failed_requests()


def test_answers_outlast_a_dropped_connection_a_reload_and_a_second_tab(screen, drill):
    child = screen()
    page, game = child.page, drill(child, rounds=9, **SEVENS)
    other = child.on(page.context.new_page()).page
    other.goto(game.url)
    answer_on(other, 1)
    page.context.route("**/moves/", lambda route: route.abort())
    get_right(page, 1, 2, 3)
    get_right(other, 4, 5)
    page.reload()
    get_right(page, 6, 7)
    expect(page.locator("#connection")).to_contain_text("Reconnecting")
    assert game.saved()["answered"] == 0
    page.context.unroute("**/moves/")
    get_right(page, 8, 9)
    for tab in (page, other):
        expect(tab.get_by_text("You got 9 of 9.")).to_be_visible()
    assert [turn["number"] for turn in game.saved()["turns"]] == list(range(1, 10))
    child.expects_failed_requests()


def test_unhurried_answers_go_in_fives_and_on_a_pause_or_on_leaving(screen, site, drill):
    child, sent = screen(), []
    page = child.page
    stop_the_clock(page)
    game = drill(child, rounds=30, **SEVENS)
    page.on("request", lambda each: each.url.endswith("/moves/") and sent.append(each))

    def take_time_over(*numbers):
        for number in numbers:
            answer_on(page, number)
            page.clock.run_for(1500)
            get_right(page, number)

    take_time_over(1, 2, 3, 4, 5)
    wait_until(lambda: page.evaluate(ALL_SENT))
    take_time_over(6, 7)
    page.clock.run_for(6000)
    wait_until(lambda: page.evaluate(ALL_SENT))
    assert [len(each.post_data_json["answers"]) for each in sent] == [5, 2]
    take_time_over(8)
    page.goto(site.url)
    wait_until(lambda: game.saved()["answered"] == 8)


def test_a_game_s_last_answers_go_together(screen, drill):
    child, sent = screen(), []
    stop_the_clock(page := child.page)
    game = drill(child, rounds=5, **SEVENS)
    page.on("request", lambda each: each.url.endswith("/moves/") and sent.append(each))
    for number in range(1, 6):
        answer_on(page, number)
        page.clock.run_for(1500)
        get_right(page, number)
    wait_until(lambda: game.saved()["finished"])
    assert [len(each.post_data_json["answers"]) for each in sent] == [5]


def stop_the_clock(page):
    now = datetime.now(UTC)
    page.clock.install(time=now)
    page.clock.pause_at(now + timedelta(minutes=1))


def test_a_guesser_is_asked_to_slow_down_and_a_covered_board_is_not_timed(screen, drill):
    child = screen()
    page = child.page
    stop_the_clock(page)
    game = drill(child, rounds=6, **SEVENS)
    answer = answer_on(page, 1)
    page.clock.run_for(700)
    child.press("How to play")
    page.clock.run_for(5000)
    child.press("Got it")
    page.evaluate(SET_HIDDEN, True)
    page.clock.run_for(3000)
    page.evaluate(SET_HIDDEN, False)
    page.clock.run_for(500)
    page.keyboard.type(str(answer))
    page.clock.run_for(2000)
    page.keyboard.press("Enter")
    for number in (2, 3, 4):
        answer = answer_on(page, number)
        page.keyboard.type("999\n")
        wait_until(lambda: page.evaluate(ALL_SENT))
        page.keyboard.type(f"{answer}\n")
    expect(page.get_by_role("dialog")).to_contain_text("Take your time")
    page.clock.run_for(2000)
    child.press("I am ready")
    page.route("**/moves/", lambda route: None)
    get_right(page, 5)
    answer_on(page, 6)
    expect(page.locator("#score")).to_have_text("1")
    page.unroute("**/moves/")
    page.keyboard.type("?")
    page.reload()
    expect(page.get_by_text("You got 1 of 6.")).to_be_visible()
    assert game.saved()["turns"][0]["ms"] == 1200


def test_calculae_asks_a_guesser_to_slow_down_too(screen, site, token):
    child, lesson = screen(PHONE), Lesson(site, teacher=token, rounds=8)
    client, game = lesson.sit_down()
    while not game["slow_down"]:
        game = send(client, game, {"type": "pass"}, str(game["round"])).json()["game"]
    child.sign_in(site, lesson.classroom, lesson.students[0])
    child.start_drill()
    child.sees("Take your time.")
    child.board_fits()


def start_after_a_moment(child, name):
    """A new sheet's buttons ignore the second half of a double tap."""
    expect(child.page.get_by_role("button", name=name)).to_be_visible()
    child.page.clock.run_for(500)
    child.press(name)


def test_a_check_keeps_to_its_clock_and_marks_nothing_until_the_end(screen, drill):
    child = screen(PHONE)
    page = child.page
    stop_the_clock(page)
    page.add_init_script(WATCH)
    game = drill(child, purpose="check", rounds=25)
    start_after_a_moment(child, "Try 3 for practice")
    for number in (1, 2, 3):
        page.clock.fast_forward(3000)
        get_right(page, number)
    start_after_a_moment(child, "Start the check")
    page.clock.run_for(2800)
    expect(page.locator("#above")).to_contain_text("Get ready")
    page.clock.run_for(300)
    page.keyboard.type(str(answer_on(page, 1)))  # With no Enter.
    fits_everywhere(child)
    page.clock.run_for(4000)
    page.reload()
    expect(page.locator(".countdown")).to_have_text("2")
    page.clock.run_for(2100)
    page.clock.fast_forward(3000)
    answer_on(page, 2)
    page.clock.fast_forward(6000)
    expect(page.locator("#board")).not_to_contain_text(
        re.compile("won|✓|Not "), use_inner_text=True
    )
    for number in range(3, 26):
        expect(page.locator("#above")).to_contain_text("Get ready")
        page.clock.fast_forward(3000)
        assert page.evaluate("[moods, notes]") == [["wave"], []]
        get_right(page, number)
    expect(page.get_by_text("You got 24 of 25.")).to_be_visible()
    assert page.evaluate("moods") == ["wave", "cheer"]
    first, second, *_ = game.saved()["turns"]
    assert (first["is_right"], second["given"], second["ms"]) == (True, None, 6000)


def test_a_teacher_previews_a_placement_whose_misses_pass_by_themselves(screen, site, token):
    lesson = Lesson(site, teacher=token, game="facts", purpose="placement", rounds=2)
    teacher = signed_in_teacher(screen, site)
    teacher.page.goto(f"{site.url}/teach/{lesson.path}assignments/{lesson.drill['id']}/")
    teacher.press("Try as a student")
    teacher.press("Not sure")
    expect(teacher.page.locator("#above")).to_contain_text("Here it is")
    get_right(teacher.page, 2)
    teacher.sees("You got 1 of 2.")


def test_a_session_goes_from_game_to_game_and_then_home_offers_more(screen, site, token):
    room = Room(site, ["Otter"], token, mode="flip_together", rounds=2, **SEVENS)
    child = Child(screen(PHONE), room, room.students[0])
    page = child.page
    child.screen.sees("Wait for your teacher to start.")
    room.order("start")
    get_right(page, 1)
    room.order("pause")
    child.says("Eyes on your teacher")
    page.keyboard.type("999\n")
    room.order("resume")
    expect(page.locator("#eyes-on-me")).to_be_hidden()
    get_right(page, 2, 1)
    child.screen.sees("Class: 3 of")
    expect(page.locator("#score")).to_have_text("3")
    fits_everywhere(child.screen)
    room.order("end")
    child.screen.sees("Your class won 3 cards.")
    page.locator("#finish a").click()
    child.screen.choose_game("Play Flip")
    child.says("Question 1 of 30")
