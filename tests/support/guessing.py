"""Browsers and cards, for the tests of guessing."""

from rest_framework.test import APIClient

from classroom.accounts import credentials

_HANDLER = APIClient().handler


def browser(**options):
    """A new one, with no cookies. They share the site's middleware, which is slow to load."""
    client = APIClient(**options)
    client.handler = _HANDLER
    return client


def card_of(enrolment):
    student = enrolment.student
    return (
        f"/join/{enrolment.classroom.join_code}/{student.id}/{credentials.card_token_of(student)}/"
    )
