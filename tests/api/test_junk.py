"""Junk in a form, a body or an address is never a server error, on either database."""

import re
from dataclasses import replace

import pytest

from tests.support.fuzzing import IS_LONG, no_server_error
from tests.support.routes import CALLS, RULES
from tests.support.school import shared_school

pytestmark = pytest.mark.django_db

UNSTORABLE = ["a\0", "a\ud800", 10**30]
ODD = [
    *("", " ", -1, 0, 2**31, 1e308, None, True, [[]], {"a": "\0"}, "²", "NaN", "9" * 5000),
    *("0001-01-01", "9999-12-31", "0001-01-01T00:00+23:59", "../..", "a\r\n", ", a"),
]
JUNK = UNSTORABLE + ODD if IS_LONG else UNSTORABLE
QUERIES = [
    *("code", "next", "tab", "period", "first_day", "last_day", "work", "game", "student", "class"),
    *("focus", "operation", "tables", "answering", "show", "operators", "paper", "language"),
    *("page", "page_size", "lang", "version", "script"),
]


@pytest.fixture(scope="module")
def school(django_db_setup, django_db_blocker):
    with shared_school(django_db_blocker) as made:
        yield made


def fields_of(school, call):
    """Those in the table's line. A long search adds the rest of the page's form."""
    names = set(call.data)
    if IS_LONG and call.method == "POST" and not call.is_api:
        page = school.send(max(RULES[call.rule]), replace(call, method="GET", data={}))
        names |= set(re.findall(r'<(?:input|select|textarea)[^>]* name="(\w+)"', page.text))
    return sorted(names - {"csrfmiddlewaretoken"})


@pytest.mark.slow
def test_junk_in_one_field(school):
    with no_server_error(school) as send:
        for call in CALLS:
            for name in fields_of(school, call):
                for junk in JUNK if IS_LONG or call.is_api else JUNK[:1]:
                    send(replace(call, data={**call.data, name: junk}))


@pytest.mark.parametrize("username", ["9" * 300, "ﷺ" * 20, "nobody"], ids=["long", "expands", "ok"])
def test_junk_in_a_wrong_sign_in_which_is_recorded(client, username):
    given = {"username": username, "password": "x", "other": "\0"}
    assert "do not match" in client.post("/teach/sign-in/?next=%00", given).text


@pytest.mark.slow
def test_junk_in_an_address(school):
    with no_server_error(school) as send:
        for call in CALLS:
            if call.method == "GET":
                for junk in JUNK if IS_LONG else JUNK[:1]:
                    send(replace(call, data={**dict.fromkeys(QUERIES, junk), **call.data}))
            for name in {"code", "card", "invitation"} & set(re.findall(r"\w+", call.address)):
                for junk in ("%00", "%ED%A0%80", "%0D%0A", "%25", "9" * 5000):
                    send(call, ids={name: junk})
