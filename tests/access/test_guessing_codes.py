"""A guesser of class codes is slowed, and the school that shares their address is not."""

from uuid import uuid4

import pytest

from classroom.services import roster, sessions
from tests.support.clients import API, sign_in, teacher_client
from tests.support.guessing import browser, card_of
from tests.support.throttles import forget_everyone

pytestmark = pytest.mark.usefixtures("calendar")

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


def use_up_codes(way="api", **options):
    replies = [WAYS_TO_GUESS[way](browser(**options), f"A{n}", uuid4()) for n in range(51)]
    assert [each.status_code == 429 for each in replies] == [False] * 50 + [True]
    return replies[-1]


def sees_names(classroom, client=None):
    return (client or browser()).get(f"/join/{classroom.join_code}/").status_code == 200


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


@pytest.mark.parametrize("way", ["page", "api", "console", "card", "pin", "device"])
def test_its_teacher_or_one_child_opens_the_way_for_that_class_alone(teacher, enrolment, way):
    classroom, other = enrolment.classroom, roster.create_class(teacher, name="Other")
    session = sessions.open_session(classroom)
    sessions.end(session)
    laptop, device = browser(), browser(REMOTE_ADDR="192.0.2.1")
    sign_in(device, enrolment)
    use_up_codes()
    assert not sees_names(classroom)
    laptop.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    {
        "page": lambda: laptop.get(f"/teach/classes/{classroom.id}/"),
        "api": lambda: teacher_client(teacher).get(f"{API}classes/{classroom.id}/"),
        "console": lambda: laptop.get(f"{API}sessions/{session.id}/console/"),
        "card": lambda: browser().post(card_of(enrolment)),
        "pin": lambda: sign_in(browser(), enrolment),
        "device": lambda: device.get(f"/join/{classroom.join_code}/", REMOTE_ADDR="127.0.0.1"),
    }[way]()
    forget_everyone()  # As in another process.
    assert (sees_names(classroom), sees_names(other)) == (True, False)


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


def test_a_new_process_knows_the_count_and_a_refusal_writes_nothing(
    classroom, django_assert_num_queries
):
    use_up_codes()
    forget_everyone()
    with django_assert_num_queries(2) as asked:
        assert browser().get("/join/AAAAAA/").status_code == 429
    assert all(each["sql"].startswith("SELECT") for each in asked)
