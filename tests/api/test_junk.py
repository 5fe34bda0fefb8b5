"""Junk in a form, a body or an address is never a server error, on either database.

Every route has a line in tests/support/routes.py, and its view shows which fields it reads.
"""

import re
from dataclasses import replace
from urllib.parse import quote

import pytest
from django.urls import resolve

from classroom.services import assignments, play
from tests.support.fuzzing import IS_LONG, JUNK, each_part_replaced, names_read, no_server_error
from tests.support.routes import CALLS, RULES, Call
from tests.support.school import UUIDS, filled, shared_school

pytestmark = pytest.mark.django_db

RECALL = {"type": "recall", "answers": [{"number": 1, "value": 6, "ms": 900}]}
FLIP_MOVE = Call("its student", "POST", "/api/v1/games/{flip}/moves/", RECALL)
ALL_CALLS = [*CALLS, FLIP_MOVE]


@pytest.fixture(scope="module")
def school(django_db_setup, django_db_blocker):
    with shared_school(django_db_blocker) as made:
        child = made.ours.student
        drill = assignments.assign(child.classroom, game="facts")
        made.ids["flip"] = str(play.start(drill.work.get(student=child.student)).game_id)
        yield made


def other_forms_on(school, call):
    """A page with several forms tells them apart by a field called `form`."""
    page = school.send(max(RULES[call.rule]), replace(call, method="GET", data={}))
    names = set(re.findall(r'name="form" value="(\w+)"', page.body.decode()))
    return [replace(call, data={"form": name}) for name in sorted(names - {call.data["form"]})]


def with_junk(call, names):
    """A quick search fills every name that the call leaves out at once, and not one by one."""
    for junk in JUNK if IS_LONG else JUNK[:1]:
        for name in sorted({*call.data, *names} if IS_LONG else call.data):
            yield replace(call, data={**call.data, name: junk})
        if names - {*call.data}:
            yield replace(call, data={**dict.fromkeys(sorted(names), junk), **call.data})


def test_the_flip_move_is_one_that_is_accepted(school):
    assert school.send("student", FLIP_MOVE).status_code == 200


@pytest.mark.slow
def test_junk_anywhere_in_a_body(school):
    with no_server_error(school) as send:
        for call in (each for each in ALL_CALLS if each.is_api and each.method != "GET"):
            for junk in JUNK:
                for data in each_part_replaced(call.data, junk):
                    send(replace(call, data=data))


@pytest.mark.slow
def test_junk_in_a_form_or_a_query(school):
    calls, found = [each for each in ALL_CALLS if each.method == "GET" or not each.is_api], set()
    if IS_LONG:
        calls += [new for e in calls if "form" in e.data for new in other_forms_on(school, e)]
    with no_server_error(school) as send:
        for call in calls:
            with names_read() as names:
                send(call)
            found |= names
            for odd in with_junk(call, names):
                send(odd)
    assert found >= {"week", "page_size", "openid_configuration", "other_origins"}


@pytest.mark.parametrize("username", ["9" * 300, "ﷺ" * 20, "nobody"], ids=["long", "expands", "ok"])
def test_junk_in_a_wrong_sign_in_which_is_recorded(client, username):
    given = {"username": username, "password": "x", "other": "\0"}
    assert "do not match" in client.post("/teach/sign-in/?next=%00", given).text


@pytest.mark.slow
def test_junk_in_an_address(school):
    """In each part that the route takes as an argument. Django itself checks a UUID."""
    with no_server_error(school) as send:
        send(FLIP_MOVE)
        for call in ALL_CALLS:
            address = filled(call.address, school.ids)
            for part in map(str, resolve(address).kwargs.values()):
                head, found, tail = address.rpartition(f"/{quote(part)}")
                if found and not UUIDS.fullmatch(part):
                    for junk in ("%00", "%ED%A0%80", "%0D%0A", "%25", "0", "9" * 30, "9" * 5000):
                        send(replace(call, address=f"{head}/{junk}{tail}"))
