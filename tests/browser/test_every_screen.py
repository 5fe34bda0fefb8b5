"""Every screen that a child sees, reached by keyboard alone and checked in each condition.

Those of a school account need a provider, so test_sign_on.py checks them.
"""

import re
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from calcroom.storage import datafolder
from classroom.accounts import credentials
from games.rules.expression.tree import work_out
from tests.browser.conditions import KeyboardChild
from tests.browser.test_guides import POINTED_AT
from tests.browser.test_own_settings import VOICES
from tests.browser.test_puzzles import game_on, moving
from tests.browser.test_sessions import beat_the_next_robot
from tests.support.deals import solve
from tests.support.flip import right_value
from tests.support.processes import Lesson, send
from tests.support.rooms import Room, wrong_expression

pytestmark = pytest.mark.slow

NAMES = ["Hippopotamus Rhinoceros", "Lynx", "Otter", "Wren"]
ONWARD = "#lesson .button.gold"
LOOK = """[
    parseFloat(getComputedStyle(document.querySelector("main")).fontSize),
    getComputedStyle(document.body).backgroundImage,
]"""
GRADIENT = re.compile("^radial-gradient")
STOP_TIMERS = "for (let id = setInterval(Date, 1000); id > 0; id -= 1) clearInterval(id)"


@pytest.fixture
def newcomer(screen):
    """A child who is shown each game's guided round."""
    made = KeyboardChild(screen(is_guided=True))
    made.page.add_init_script(VOICES % '[{"name": "Local", "lang": "en-GB"}]')
    yield made
    assert not made.faults, "\n".join(made.faults)


def arrive(child, group, path="/"):
    """As the first student of a lesson or room."""
    child.screen.arrive(group.server, group.classroom, group.students[0], path, by_tapping=False)


def card_link(lesson, monkeypatch):
    server, student = lesson.server, SimpleNamespace(id=lesson.students[0]["id"], pin_resets=0)
    monkeypatch.setattr("django.conf.settings.SECRET_KEY", datafolder.secret_key(server.data))
    code, secret = lesson.classroom["join_code"], credentials.card_token_of(student)
    return f"{server.url}/join/{code}/{student.id}/{secret}/"


def start_work(child, site, token, **settings):
    lesson = Lesson(site, NAMES[:1], teacher=token, **settings)
    client, game = lesson.sit_down()
    arrive(child, lesson, f"/play/{game['id']}/")
    return client, game


def recall(client, game):
    """Gets the rest of a game of Flip right, with no browser."""
    while not (game := client.get(f"games/{game['id']}/").json())["finished"]:
        answers = [
            {"number": each["number"], "value": right_value(each), "ms": 1500}
            for each in game["questions"]
        ]
        move, key = {"type": "recall", "answers": answers}, str(game["answered"])
        client.post(
            f"games/{game['id']}/moves/", json=move, headers={"Idempotency-Key": key}
        ).raise_for_status()


def test_signing_in(child, site, token, monkeypatch):
    lesson = Lesson(site, NAMES, teacher=token)
    student = lesson.students[0]
    child.page.goto(site.url)
    child.type("NOPE\n")
    child.checks("class code", "#problem")
    child.page.keyboard.press("ControlOrMeta+a")
    child.type(f"{lesson.classroom['join_code']}\n")
    child.checks("names", ".names")
    child.press(".names a")
    child.waits_for("#pin:focus")
    child.page.wait_for_load_state()
    child.type("1111" if student["pin"] == "0000" else "0000")
    child.checks("PIN", "#problem")
    child.type(student["pin"])
    child.waits_for(".home")
    child.page.goto(f"{site.url}/nowhere/")
    child.checks("error", "main .button")
    child.page.goto(card_link(lesson, monkeypatch))
    child.checks("card", "main .button")
    child.screen.expects_failed_requests()


def test_a_daily_deal_and_its_rewards(child, site, token):
    due = datetime.now(UTC) + timedelta(days=2)
    lesson = Lesson(site, NAMES[:1], teacher=token, due_at=due.isoformat())
    lesson.race()
    client, drill = lesson.sit_down()
    arrive(child, lesson)
    child.checks("home with work and a race", ".race")
    while not drill["finished"]:
        move = {"type": "answer", "expression": str(solve(drill))}
        drill = send(client, drill, move, str(drill["round"])).json()["game"]
    child.page.reload()
    child.checks("home with a Daily Deal", ".button.deal")
    child.page.locator("#more-games > summary").dblclick()
    child.checks("home with more games", ".games")
    child.press(".button.deal")
    child.waits_for("#entry")
    recall(client, game_on(child.page))
    site.query(
        "INSERT OR IGNORE INTO classroom_goldcard (student_id, key, day, game) "
        f"SELECT id, 'table-7', '2026-10-05', '{'0' * 32}' FROM classroom_student"
    )
    child.page.goto(f"{site.url}/today/done/")
    child.checks("Daily Deal done", ".gains")
    child.press(".ways-on .button.gold")
    child.checks("collection", "#item-cat")
    child.press("#item-cat")
    child.checks("trying on", "#buy")
    child.press("#buy")
    child.waits_for("#item-cat[aria-pressed=true]:focus")
    child.press("#open > a")
    child.checks("gold cards", ".album")
    child.press(".album a")
    child.checks("certificate", ".certificate")
    child.page.goto(f"{site.url}/progress/")
    child.checks("progress", ".fact-map")


def test_flip(child, site, token):
    _, game = start_work(child, site, token, game="facts", focus="tables", tables=[7])
    first, second, third = map(right_value, game["questions"])
    child.waits_for("[data-state=asking]")
    child.type(f"{first}\n")
    child.checks("Flip's question", "[data-state=asking] #score")
    child.press("#rules-button")
    child.checks("Flip's rules", "#rules")
    child.press("#rules .button.gold")
    child.waits_for("#entry:focus")
    child.type("999\n")
    child.checks("Flip's lesson", ".counters")
    child.type(f"{second}\n")
    child.waits_for("[data-state=asking]")
    child.type(f"{third}\n")
    child.checks("Flip's finish", "#finish .again")


def test_a_tables_check(child, site, token):
    start_work(child, site, token, game="facts", purpose="check", rounds=25)
    child.checks("before a check", "#finish .about-check")
    child.press("#finish .button.gold")
    child.waits_for(".countdown")
    child.page.evaluate(STOP_TIMERS)
    child.checks("a check's question", ".countdown")


def test_a_calculae_drill(child, site, token):
    settings = {"check_questions": True, "focus": "operation", "operation": "/"}
    start_work(child, site, token, **settings)
    steps = work_out(solve(child.screen.game()))
    child.press("#hint")
    child.waits_for(".hinted")
    child.press("#hand button")
    child.press("#operators button")
    child.checks("steps", ".card[aria-pressed=true]")
    child.page.keyboard.press("Escape")
    child.press("#rules-button")
    child.checks("Calculae's rules", "#rules")
    child.press("#rules .button.gold")
    for step in steps:
        child.type(f"{step.left}{step.op}{step.right}={step.value}\n")
    child.press("#hand-in")
    child.checks("a right answer", ".verdict.correct")
    child.press(ONWARD)
    first = work_out(solve(child.screen.game()))[0]
    child.type(f"{first.left}{first.op}{first.right}=500\n")
    child.press("#hand-in")
    child.press("#hand-in")
    child.checks("a slip", ".slip")
    child.press("#lesson .button")
    child.waits_for("#lesson .working:not(:has(.slip))")
    child.press(ONWARD)
    child.checks("quick question", ".is-checking #pass")
    child.press("#pass")
    child.press(ONWARD)
    child.waits_for("#hand button")
    child.press("#pass")
    child.press(ONWARD)
    child.checks("Calculae's finish", ".review")


def test_classic(child, site, token):
    lesson = Lesson(site, NAMES[:1], teacher=token)
    client, _ = lesson.sit_down()
    game = {"finished": True}
    while game["finished"] or all(card["rank"] for card in game["hand"]):
        if game["finished"]:
            game = client.post("games/", json={"mode": "classic"}).json()
        else:
            game = send(client, game, {"type": "pass"}, str(game["round"])).json()["game"]
    arrive(child, lesson, f"/play/{game['id']}/")
    child.press("#hand .joker")
    child.checks("Joker", "#joker")
    child.press("#joker [value='13']")
    child.checks("a typed expression", "#expression")
    child.press("#switch")
    child.checks("steps with fractions", ".has-extras")


def test_the_hand_of_the_day_and_the_ladder(child, site, token):
    lesson = Lesson(site, NAMES[:1], teacher=token)
    arrive(child, lesson)
    child.choose_game(".daily-hand button")
    child.checks("Hand of the Day", "#hand-in")
    child.press("#switch")
    child.type(f"{solve(child.screen.game())}\n")
    child.checks("the class's ways", ".class-ways")
    child.page.goto(f"{site.url}/ladder/")
    child.checks("ladder", ".road")
    child.press(".challenger button")
    child.checks("a robot's game", "#hand-in")
    won = beat_the_next_robot(site.student(lesson.classroom, lesson.students[0]))
    child.page.goto(f"{site.url}/play/{won}/")
    child.checks("a robot beaten", ".ending")


def test_calculation(child, site, token):
    lesson = Lesson(site, NAMES[:1], teacher=token)
    arrive(child, lesson)
    page = child.page
    child.choose_game(".puzzles a")
    child.press("summary")
    child.checks("choosing a puzzle", ".own-deal")
    child.press("[name=variant] >> nth=-1")
    child.press("#menu-button")
    child.checks("Calculation's menu", "#menu")
    child.press("#rules-button")
    child.checks("Calculation's rules", "#rules")
    child.press("#rules .button.gold")
    child.press("#menu-button")
    moving(page, page.locator("#showing [value=sequence]").press, "Space")
    page.keyboard.press("Escape")
    for key in "qqqwwe":
        moving(page, page.keyboard.press, key)
    moving(page, page.keyboard.press, "h")
    child.checks("Calculation", ".hinted")

    client = site.student(lesson.classroom, lesson.students[0])
    game = client.post("games/", json={"mode": "puzzle", "variant": "seven", "number": 1}).json()
    page.goto(f"{site.url}/play/{game['id']}/")
    child.waits_for(".park")
    while moving(page, page.keyboard.press, "q")["table"]["drawn"]:
        pass
    child.press("[name=review]")
    child.checks("Calculation's review", ".mistaken")


def test_a_live_table(child, site, token):
    clocks = dict.fromkeys(("round_seconds", "last_seconds", "offer_seconds"), 600)
    room = Room(site, NAMES, token, answering="steps", **clocks)
    others = room.arrive(room.students[1:])
    arrive(child, room, "/live/")
    child.checks("waiting for a session", ".how")
    room.order("start")
    child.checks("a table", "#hand-in")
    others[0].play({"type": "pass"})
    others[1].play({"type": "answer", "expression": wrong_expression(others[1].game())})
    others[2].answer()
    child.press("#pass")
    child.waits_for(".is-telling")
    while others[1].game()["phase"] == "calling":
        if child.page.locator(".call").is_visible():
            child.checks("a call", ".call")
            moving(child.page, child.press, "#lesson .button")
        for other in others:
            if (offer := other.game()["offer"]) and offer["may_call"]:
                other.send({"type": "decline", "owner": offer["owner"]})
    child.checks("the reveal", ".own-way")
    room.order("pause")
    child.checks("eyes on me", "#eyes-on-me")
    room.order("end")
    child.checks("the end of a session", "#finish a.gold")


def test_sessions_for_the_whole_class(child, site, token):
    room = Room(site, NAMES[:2], token)
    room.order("end")
    with child.page.expect_response("**/me/session/"):
        arrive(child, room, "/ladder/")
    room.open(mode="one_hand", answering="expression")
    child.checks("an invitation", "#invitation")
    child.press("#invitation .button.gold")
    child.waits_for(".how")
    room.order("start")
    child.checks("One hand", "#hand-in")
    for mode in ("together", "flip_together"):
        child.page.goto("about:blank")  # Or the last session's page may reload itself meanwhile.
        room.open(mode=mode)
        child.page.goto(f"{site.url}/live/")
        child.waits_for(".how")
        room.order("start")
        child.checks(mode, "#together .meter")


def early_years(site, token, **settings):
    """With read aloud, whose button is one more thing in the top bar."""
    lesson = Lesson(site, NAMES, level=2, teacher=token, **settings)
    token.patch(lesson.path, json={"early_years": True}).raise_for_status()
    own = f"{lesson.path}students/{lesson.students[0]['id']}/"
    token.patch(own, json={"access": {"read_aloud": True}}).raise_for_status()
    return lesson


def follow_the_hand(child, taps):
    for _ in range(taps):
        child.waits_for(f"{POINTED_AT}:focus")
        child.page.keyboard.press("Enter")
    child.waits_for(".guide-caption.is-done")
    expect(child.page.locator("#skip-guide")).to_have_count(0)


def test_signing_in_by_pictures_and_learning_flip(newcomer, site, token, monkeypatch):
    child, lesson = newcomer, early_years(site, token, game="facts")
    child.page.goto(card_link(lesson, monkeypatch))
    child.checks("an animal's card", "#yes")
    child.press("#to-animals")
    child.checks("animals", ".animals")
    child.press(".animals a")
    child.checks("picture keys", ".picture-keys")
    child.type(lesson.students[0]["pin"])
    child.waits_for(".bar .animal")
    child.page.goto(site.url)
    child.checks("home in pictures", ".panel.next")
    child.press("form[action^='/drills/'] button")
    child.checks("Flip's guide", POINTED_AT)
    follow_the_hand(child, 2)
    child.waits_for("[data-state=asking]")
    child.type("99\n")
    child.checks("Flip in pictures", ".counters")


def test_learning_calculae_in_pictures(newcomer, site, token):
    child, lesson = newcomer, early_years(site, token, rounds=1)
    arrive(child, lesson, f"/play/{lesson.sit_down()[1]['id']}/")
    child.checks("Calculae's guide", POINTED_AT)
    follow_the_hand(child, 5)
    child.press("#hand button")
    child.checks("steps in pictures", ".card[aria-pressed=true]")
    child.press("#pass")
    child.checks("a way in pictures", ".working")
    child.press(ONWARD)
    child.checks("a finish in pictures", ".review")


def test_learning_calculation_in_pictures(newcomer, site, token):
    child, lesson = newcomer, early_years(site, token, game="calculation")
    arrive(child, lesson, f"/play/{lesson.sit_down()[1]['id']}/")
    child.checks("Calculation's guide", POINTED_AT)
    follow_the_hand(child, 5)
    child.checks("Calculation in pictures", "[name=hint]")


def test_a_childs_own_settings_overrule_the_felt_that_they_chose(screen, site, token):
    lesson = Lesson(site, NAMES[:2], teacher=token)
    access = {"large_text": True, "high_contrast": True}
    token.patch(f"{lesson.path}students/{lesson.students[0]['id']}/", json={"access": access})
    looks = []
    for student in lesson.students:
        each = screen()
        each.sign_in(site, lesson.classroom, student)
        looks.append(each.page.evaluate(LOOK))
    (own_size, own_ground), (usual_size, usual_ground) = looks
    assert own_size == pytest.approx(usual_size * 1.3, abs=0.01)
    assert own_ground == "none"
    assert "felts/green.svg" in usual_ground
    each.press("Sign out")
    expect(each.page.locator("body:not([data-felt])")).to_have_css("background-image", GRADIENT)
