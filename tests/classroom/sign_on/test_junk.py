"""Junk from the provider, properly signed, or from a browser on its way, is no server error."""

from functools import partial

import pytest

from classroom.accounts import teachers
from tests.lti.conftest import hidden_in
from tests.support.fuzzing import IS_LONG, JUNK, collecting_errors, names_read
from tests.support.school import as_form, undone
from tests.support.sign_on import Device

pytestmark = pytest.mark.slow

SOME_JUNK = JUNK if IS_LONG else JUNK[:1]
CLAIMS = ("sub", "pupil", "name", "given_name", "family_name", "email", "preferred_username")


def test_junk_in_a_claim(provider, otter):
    def sign_on(claims):
        with undone():
            return Device(provider).sign_on("otter", **claims)

    with collecting_errors() as attempt:
        attempt("aud", "another", partial(sign_on, {"aud": "another"}))
        for claims in ({name: junk} for name in CLAIMS for junk in SOME_JUNK):
            attempt([*claims], claims, partial(sign_on, claims))


def test_junk_in_each_step(provider, otter, teacher):
    invitation = teachers.invitation_link(teacher).partition("/welcome")[2]

    def come_back(start, junk):
        """To the callback, and then to the page where that leaves a newcomer."""
        device = Device(provider)
        with undone():
            reply = device.get(f"{start}?{as_form(junk)}")
            if reply.status_code != 302:
                return reply
            query = provider.approve(reply.url, "new", name="Heron Mill") | junk
            reply = device.get(f"/sign-on/callback/?{as_form(query)}")
            if reply.status_code != 302 or not reply.url.startswith("/"):
                return reply
            page = reply.url.partition("?")[0]
            shown = device.get(f"{page}?{as_form(junk)}")
            form = {"username": "heron"} | hidden_in(shown) | junk
            return device.post(page, as_form(form), "application/x-www-form-urlencoded")

    with collecting_errors() as attempt:
        for start in ("/sign-on/", "/teach/sign-on/", f"/welcome{invitation}sign-on/"):
            with names_read() as names:
                attempt(start, {}, partial(come_back, start, {}))
            assert {"state", "code"} <= names
            for junk in ({name: junk} for name in sorted(names) for junk in SOME_JUNK):
                attempt(start[:8], junk, partial(come_back, start, junk))
