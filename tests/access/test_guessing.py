"""A guesser is slowed, and the school that shares their address is not."""

from uuid import uuid4

import pytest
from rest_framework.test import APIClient

from classroom.accounts import credentials, sign_in_limits
from classroom.models import Student
from classroom.services import roster, sessions
from tests.support.clients import API, sign_in, teacher_client

KIND_WORDS = "Check the code on your card."
WAYS_TO_GUESS = {
    "form": lambda client, code, who: client.get("/", {"code": code}),
    "names": lambda client, code, who: client.get(f"/join/{code}/"),
    "pin": lambda client, code, who: client.get(f"/join/{code}/{who}/"),
    "card": lambda client, code, who: client.get(f"/join/{code}/{who}/0123/"),
    "api": lambda client, code, who: client.post(
        f"{API}sign-in/", {"join_code": code, "student": who, "pin": "x"}
    ),
}


_HANDLER = APIClient().handler


def browser(**options):
    """A new one, with no cookies. They share the site's middleware, which is slow to load."""
    client = APIClient(**options)
    client.handler = _HANDLER
    return client


def use_up_codes(way="api", **options):
    replies = [WAYS_TO_GUESS[way](browser(**options), f"A{n}", uuid4()) for n in range(51)]
    assert [each.status_code == 429 for each in replies] == [False] * 50 + [True]
    return replies[-1]


def sees_names(classroom, client=None):
    return (client or browser()).get(f"/join/{classroom.join_code}/").status_code == 200


def card_of(enrolment):
    student = enrolment.student
    return (
        f"/join/{enrolment.classroom.join_code}/{student.id}/{credentials.card_token_of(student)}/"
    )


@pytest.mark.parametrize("way", WAYS_TO_GUESS)
def test_once_out_of_guesses_a_right_code_looks_like_a_wrong_one(classroom, enrolment, way, clock):
    roster.change_class(classroom, language="es")
    refusal = use_up_codes(way)
    assert KIND_WORDS in refusal.text
    for guess in WAYS_TO_GUESS.values():
        wrong, right = (
            guess(browser(), code, enrolment.student_id) for code in ("AAAAAA", classroom.join_code)
        )
        assert (right.status_code, right["Retry-After"]) == (429, "5")
        assert (right.headers, right.cookies.keys()) == (wrong.headers, wrong.cookies.keys())
        assert right.text.replace(classroom.join_code, "AAAAAA") == wrong.text
    clock.now += 5
    assert sees_names(classroom)


def test_right_codes_neither_use_up_guesses_nor_earn_them(classroom):
    for number in range(50):
        assert sees_names(classroom)
        assert browser().get(f"/join/A{number}/").status_code == 200
    assert browser().get("/join/AAAAAA/").status_code == 429


@pytest.mark.parametrize(
    ("guesser", "same", "other"),
    [
        ("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"),
        ("2001:db8:0:1::1", "2001:db8:0:1::2", "2001:db8:0:2::1"),
    ],
)
def test_guesses_are_counted_by_network_whatever_the_headers_say(classroom, guesser, same, other):
    use_up_codes(REMOTE_ADDR=guesser)
    assert not sees_names(classroom, browser(REMOTE_ADDR=same, HTTP_X_FORWARDED_FOR=other))
    assert sees_names(classroom, browser(REMOTE_ADDR=other))
    assert not sees_names(classroom, browser(REMOTE_ADDR=same))


@pytest.mark.parametrize("way", ["page", "api", "console", "card", "pin"])
def test_its_teacher_or_one_child_opens_the_way_for_that_class_alone(teacher, enrolment, way):
    classroom, other = enrolment.classroom, roster.create_class(teacher, name="Other")
    session = sessions.open_session(classroom)
    sessions.end(session)
    use_up_codes()
    assert not sees_names(classroom)
    laptop = browser()
    laptop.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    {
        "page": lambda: laptop.get(f"/teach/classes/{classroom.id}/"),
        "api": lambda: teacher_client(teacher).get(f"{API}classes/{classroom.id}/"),
        "console": lambda: laptop.get(f"{API}sessions/{session.id}/console/"),
        "card": lambda: browser().post(card_of(enrolment)),
        "pin": lambda: sign_in(browser(), enrolment),
    }[way]()
    assert (sees_names(classroom), sees_names(other)) == (True, False)


@pytest.mark.parametrize(("days", "passes"), [(7, True), (9, False)])
def test_a_code_that_was_used_here_lately_still_works(classroom, clock, days, passes):
    assert sees_names(classroom)
    clock.now += days * 24 * 60 * 60
    use_up_codes()
    assert sees_names(classroom) == passes


def test_a_browser_that_has_signed_in_before_has_guesses_of_its_own(teacher, enrolment):
    other, laptop = roster.create_class(teacher, name="Other"), browser()
    sign_in(laptop, enrolment)
    laptop.post("/sign-out/")
    use_up_codes()
    forged = browser()
    forged.cookies["familiar"] = "made:up:mark"
    assert not sees_names(other, forged)
    assert sees_names(other, laptop)
    assert {laptop.get(f"/join/A{number}/").status_code for number in range(50)} == {200}
    sign_in(laptop, enrolment)
    assert laptop.get("/join/AAAAAA/").status_code == 429


def test_a_class_in_a_lesson_gets_in_unless_the_guesser_is_a_tireless_script(teacher, classroom):
    other = roster.create_class(teacher, name="Other")
    for each in (classroom, other):
        sessions.open_session(each)
    use_up_codes()
    assert sees_names(classroom)
    sign_in_limits.WRONG_CODES_IN_LESSONS.spend("127.0.0.1", 998)
    assert not sees_names(roster.create_class(teacher, name="No lesson"))
    assert (sees_names(classroom), sees_names(other)) == (True, False)


@pytest.fixture
def children(classroom):
    return roster.add_students(classroom, [f"Otter {number}" for number in range(30)])


def spray(children, client_for):
    """Four wrong PINs for each child, which is too few to lock any. Gives how many were judged."""
    replies = [sign_in(client_for(), child, "x") for _ in range(4) for child in children]
    assert {each.status_code for each in replies} == {400, 429}
    return sum(each.status_code == 400 for each in replies)


def test_one_browser_spraying_pins_is_stopped_and_the_class_does_not_notice(children):
    laptop = browser()
    assert spray(children, lambda: laptop) == 10
    assert sign_in(laptop, children[-1]).status_code == 429
    assert {sign_in(browser(), child).status_code for child in children} == {200}


def test_a_classmate_gains_no_tries_by_signing_in_again_between_them(children):
    laptop = browser()
    assert spray(children[1:], lambda: sign_in(laptop, children[0]) and laptop) == 10


def test_nor_by_mistyping_their_own_pin_elsewhere(children):
    laptop = browser()

    def after_a_slip():
        sign_in(browser(), children[0], "x")
        sign_in(laptop, children[0])
        return laptop

    assert spray(children[1:6], after_a_slip) == 10


def test_a_script_with_no_cookies_is_stopped_and_the_class_has_ways_in(classroom, children, clock):
    laptop = browser()
    sign_in(laptop, children[0])
    assert spray(children, browser) == 30 + 40
    assert not Student.objects.exclude(locked_until=None).exists()
    right, wrong = (sign_in(browser(), children[-1], pin) for pin in (None, "x"))
    assert (right.status_code, right["Retry-After"], right.json()) == (429, "60", wrong.json())

    [newcomer] = roster.add_students(classroom, ["Lynx"])
    assert sign_in(browser(), newcomer).status_code == 200
    assert sign_in(laptop, children[1]).status_code == 200
    assert browser().post(card_of(children[2])).status_code == 302
    assert sign_in(browser(REMOTE_ADDR="192.0.2.1"), children[3]).status_code == 200
    clock.now += 60
    assert {sign_in(browser(), child).status_code for child in children} == {200}


def test_a_whole_class_may_mistype(children):
    for child in children:
        laptop = browser()
        assert [sign_in(laptop, child, "x").status_code for _ in range(4)] == [400] * 4
        assert sign_in(laptop, child).status_code == 200


def test_the_pin_page_says_how_long_to_wait(classroom, children, client):
    for child in children[:11]:
        page = client.post(f"/join/{classroom.join_code}/{child.student_id}/", {"pin": "x"})
    assert (page.status_code, page["Retry-After"]) == (429, "60")
    assert "Too many tries. Wait 1 minute, or ask your teacher." in page.text
