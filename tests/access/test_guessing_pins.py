"""A guesser of PINs has little chance, and the class still gets in."""

import json
from itertools import count, cycle

import pytest
from django.db import connection
from django.http import HttpResponse
from django.test.utils import CaptureQueriesContext

from classroom.accounts import credentials
from classroom.models import WrongCodes
from classroom.services import erasing, roster, sessions, sweeping, years
from tests.support.clients import API, sign_in, teacher_client
from tests.support.guessing import browser, card_of
from tests.support.throttles import forget_everyone

pytestmark = pytest.mark.usefixtures("calendar")

HOUR, DAY = 60 * 60, 24 * 60 * 60
HIDDEN = 'hidden id="wrong-pins">'

_addresses = (f"10.0.{number // 250}.{number % 250}" for number in count())


@pytest.fixture
def children(classroom):
    return roster.add_students(classroom, [f"Otter {number}" for number in range(30)])


@pytest.fixture
def laptop(teacher):
    client = browser()
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    return client


def stranger():
    return browser(REMOTE_ADDR=next(_addresses))


def used_by(*children):
    device = browser()
    for child in children:
        assert sign_in(device, child).status_code == 200
        device.post("/sign-out/")
    return device


def is_judged(client, child):
    status = sign_in(client, child, "x").status_code
    assert status in (400, 429)
    return status == 400


def spray(children, client_for=stranger, each=2):
    """Gives how many wrong PINs were judged."""
    return sum(is_judged(client_for(), child) for _ in range(each) for child in children)


@pytest.mark.slow
@pytest.mark.parametrize("size", [10, 200])
def test_a_strangers_chance_is_under_half_a_per_cent_in_any_day(teacher, classroom, clock, size):
    """From new addresses, with another class's cookie, while children slip and sign in."""
    children = roster.add_students(classroom, [f"Otter {number}" for number in range(size)])
    [outsider] = roster.add_students(roster.create_class(teacher, name="Other"), ["Lynx"])
    outsiders = used_by(outsider)
    disguises = cycle([stranger, lambda: outsiders])
    targets, judged, own = cycle(children), [], used_by(children[0])
    for clock.now in range(0, DAY + 4 * HOUR, HOUR):
        forget_everyone()  # A restart.
        while is_judged(next(disguises)(), target := next(targets)):
            judged.append(clock.now)
            assert len(judged) < 200
        assert sign_in(own, target, "x").status_code == 400
        assert sign_in(own, target).status_code == 200
    most = max(sum(start <= at < start + DAY for at in judged) for start in judged)
    assert 0.004 < most / 10_000 < 0.005


def test_right_pins_on_new_devices_give_a_stranger_nothing_back(children):
    assert spray(children, each=1) == 30
    for child in children:
        device = browser()
        assert is_judged(device, child)
        assert sign_in(device, child).status_code == 200
    assert spray(children, each=1) == 15


def test_out_of_guesses_a_right_pin_looks_like_a_wrong_one_and_neither_writes(children, clock):
    assert spray(children) == 45
    with CaptureQueriesContext(connection) as asked:
        right, wrong = (sign_in(stranger(), children[-1], pin) for pin in (None, "x"))
    assert {each["sql"].split()[0] for each in asked} == {"SELECT"}
    assert (right.status_code, right["Retry-After"], right.json()) == (429, str(DAY), wrong.json())
    assert right.json()["detail"] == "Too many tries. Ask your teacher."
    clock.now += DAY
    assert sign_in(stranger(), children[-1]).status_code == 200


def test_a_stranger_shuts_out_no_card_and_no_device_that_the_class_has_used(teacher, children):
    others = roster.add_students(roster.create_class(teacher, name="Other"), list("ABCDE"))
    victim, leaver = children[0], children[3]
    released, response = browser(), HttpResponse()
    mark = credentials.derived("mark", str(children[4].student_id))[:20]
    response.set_signed_cookie("familiar", mark)
    released.cookies = response.cookies
    devices = [used_by(children[1], *others), used_by(children[2], leaver), released]
    erasing.remove_student(leaver)
    assert spray([victim], each=6) + spray(children[5:]) == 45
    assert sign_in(stranger(), victim).status_code == 429
    assert sign_in(used_by(others[0]), victim).status_code == 429
    for device in devices:
        assert [sign_in(device, victim, pin).status_code for pin in ("x", None)] == [400, 200]
    assert stranger().post(card_of(victim)).status_code == 302


def test_nor_do_a_childs_mistakes_at_home(children):
    tablet, at_home = used_by(children[0]), used_by(children[0])
    at_home.defaults["REMOTE_ADDR"] = "192.0.2.7"
    assert spray(children[:12], lambda: at_home, each=1) == 10
    assert sign_in(tablet, children[1]).status_code == 200


def test_nor_a_card_that_asks_for_the_pin(classroom, children):
    roster.change_class(classroom, cards_need_pin=True)
    spray(children)
    device = browser()
    page, pin = device.get(card_of(children[0])).url, credentials.pin_of(children[0].student)
    replies = [each.post(page, {"pin": pin}, format="multipart") for each in (browser(), device)]
    assert [each.status_code for each in replies] == [429, 302]


def test_the_count_and_the_devices_are_carried_forward(teacher, classroom, children):
    device = used_by(children[0])
    spray(children)
    child = years.carry_forward(classroom, teacher, name="Class 5").enrolments.last()
    assert [sign_in(each, child).status_code for each in (stranger(), device)] == [429, 200]


@pytest.mark.slow
def test_on_the_first_day_everyone_may_slip_at_once_and_again_and_again(classroom, children):
    devices = {child: browser() for child in children}
    assert all(is_judged(device, child) for child, device in devices.items())
    for number, (child, device) in enumerate(devices.items()):
        assert all(is_judged(device, child) for _ in range(3))
        if number % 2:
            assert sign_in(device, child).status_code == 200
        else:
            assert device.post(card_of(child)).status_code == 302
    assert spray(children) == 45  # None of that was held against the class.


def test_one_new_browser_spraying_pins_is_stopped_and_the_class_does_not_notice(children):
    device = browser()
    assert spray(children, lambda: device) == 10
    assert sign_in(device, children[-1]).status_code == 429
    assert {sign_in(browser(), child).status_code for child in children} == {200}


def test_a_classmate_gains_no_tries_by_slipping_and_signing_in_between_them(children):
    device = used_by(children[0])

    def after_a_slip():
        sign_in(device, children[0], "x")
        sign_in(device, children[0])
        return device

    assert spray(children[1:7], after_a_slip) == 9  # The slip was the tenth.


def test_a_classmate_has_under_40_tries_a_day_and_locks_no_other_device(children, clock):
    device, other, targets, judged = used_by(children[0]), used_by(children[1]), cycle(children), 0
    while clock.now < DAY:
        reply = sign_in(device, next(targets), "x")
        judged += reply.status_code == 400
        clock.now += int(reply.get("Retry-After", 0))
        assert judged < 40
    assert judged == 38
    assert spray(children[2:3], lambda: device, each=6) < 6
    assert sign_in(other, children[2]).status_code == 200


def test_a_right_pin_long_afterwards_does_not_excuse_guesses_on_that_device(children, clock):
    device = used_by(children[0])
    assert spray(children[1:4], lambda: device, each=3) == 9
    clock.now += HOUR
    for child in (children[1], children[0]):
        assert sign_in(device, child).status_code == 200
    assert spray(children[4:7], lambda: device) == 1


def test_the_pin_page_says_how_long_to_wait(classroom, children, client):
    for child in children[:11]:
        page = client.post(f"/join/{classroom.join_code}/{child.student_id}/", {"pin": "x"})
    assert (page.status_code, page["Retry-After"]) == (429, "60")
    assert "Too many tries. Wait 1 minute, or ask your teacher." in page.text


@pytest.mark.parametrize("waiting", ["class", "child", "device"])
def test_the_teacher_sees_a_wait_and_lifts_it_in_one_press(classroom, children, laptop, waiting):
    home, session = f"/teach/classes/{classroom.id}/", sessions.open_session(classroom)
    page, device = f"{home}sessions/{session.id}/", browser()

    def is_shown():
        on_pages = [
            HIDDEN not in laptop.get(each).text for each in (home, f"{home}students/", page)
        ]
        [shown] = {*on_pages, laptop.get(f"{API}sessions/{session.id}/console/").json()["pin_wait"]}
        return shown

    assert spray(children[:1], each=4) == 4
    assert not is_shown()
    {
        "class": lambda: spray(children[1:]),
        "child": lambda: spray(children[:1]),
        "device": lambda: spray(children[1:11], lambda: device, each=1),
    }[waiting]()
    assert (sign_in(device, children[0]).status_code, is_shown()) == (429, True)
    assert laptop.post(f"{home}unlock/", {"next": page}, format="multipart").url == page
    assert (sign_in(device, children[0]).status_code, is_shown()) == (200, False)
    assert laptop.post(f"{home}unlock/", {"next": "//a.example/"}, format="multipart").url == home


def test_wrong_pins_are_in_the_childs_download_and_are_swept(teacher, enrolment, clock):
    def held():
        path = f"{API}classes/{enrolment.classroom_id}/students/{enrolment.student_id}/data.json"
        data = json.loads(teacher_client(teacher).get(path).getvalue())
        student = data["student"]
        return len(data["wrong_pins"]), student["wrong_pins"], bool(student["locked_until"])

    codes = WrongCodes.objects
    browser().get("/join/AAAAAA/")
    spray([enrolment], each=5)
    sweeping.sweep()
    assert (held(), codes.count()) == ((5, 5, True), 1)
    clock.now += DAY + 60
    sweeping.sweep()
    assert (held(), codes.count()) == ((0, 0, False), 0)
