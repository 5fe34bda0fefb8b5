"""Junk from an LMS, properly signed, or in a form that only a launch opens, is no server error."""

from functools import partial

import pytest
from django.test import Client

from classroom.lti import courses
from classroom.lti.claims import LTI
from classroom.services import assignments
from tests.lti.conftest import deliver, hidden_in, pick
from tests.support.fuzzing import IS_LONG, JUNK, collecting_errors, each_part_replaced, names_read
from tests.support.lms import learner
from tests.support.school import as_form, undone

pytestmark = pytest.mark.slow

SOME_JUNK = JUNK if IS_LONG else JUNK[:1]
NAMES = {"name": "Otter Brook", "given_name": "Otter", "family_name": "Brook"}


def post(client, address, form, **headers):
    with undone():
        kind = "application/x-www-form-urlencoded"
        return client.post(address, as_form(form), kind, headers=headers)


@pytest.mark.parametrize("user", ["s1", "t2", "t-picking"] if IS_LONG else ["s1"])
def test_junk_anywhere_in_a_launch(lms, course, user):
    link = pick(lms, form=assignments.assign(course.classroom, game="facts").id)["custom"]
    claims = lms.claims("", user, custom=link) | NAMES
    claims |= {f"{LTI}/claim/lis": {"person_sourcedid": "7"}}
    claims |= lms.picking() if user == "t-picking" else {}
    del claims["nonce"], claims["iat"], claims["exp"]

    def launch(changes):
        with undone():
            return lms.launch(changes=changes)

    with collecting_errors() as attempt:
        for junk in SOME_JUNK:
            for odd in each_part_replaced(claims, junk):
                changed = {name: value for name, value in odd.items() if value != claims[name]}
                attempt([*changed], changed, partial(launch, odd))


def test_junk_anywhere_in_a_roster(lms, course):
    member = learner("s1", status="Active", lis_person_sourcedid="7") | NAMES
    counts = set()
    for junk in JUNK:
        for lms.members in each_part_replaced([member], junk):
            with undone():
                courses.ask_for_roster(course)
                deliver()
                counts.add(course.classroom.enrolments.count())
    assert counts == {0, 1}


def test_junk_in_each_step_of_a_launch(lms, course):
    browser = Client()
    picker = hidden_in(lms.launch(changes=lms.picking(), shown_in="iframe"))
    steps = [
        ("/lti/login/", lms.login_query()),
        ("/lti/launch/", lms.form(browser)),
        ("/lti/open/", hidden_in(lms.launch(shown_in="iframe"))),
        ("/lti/pick/", picker | {"form": "daily", "deals": 5}),
        ("/lti/pick/", picker | {"form": "new", "game": "facts"}),
    ]
    with collecting_errors() as attempt:
        for address, form in steps:
            cookies = browser.cookies.output(attrs=[], header="", sep=";")
            send = partial(post, Client(), address, origin=lms.site, cookie=cookies)
            with names_read() as names:
                assert send(form).status_code < 400, address
            for odd in ({**form, name: junk} for name in sorted(names) for junk in SOME_JUNK):
                attempt(address, odd, partial(send, odd))
