"""Tell apart those who have not signed in: by their network, and by their browser."""

from datetime import timedelta
from ipaddress import IPv6Address
from typing import Final

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware.csrf import get_token

from classroom.accounts import credentials
from classroom.models import Enrolment

MARK_COOKIE: Final = "familiar"
MARK_LASTS: Final = timedelta(days=180)


def network_of(request: HttpRequest) -> str:
    """The server has already read a trusted proxy's headers. Any others could be forged."""
    address: str = request.META.get("REMOTE_ADDR", "")
    if ":" not in address:
        return address
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or parsed.packed[:8].hex())  # One home has a whole /64.


def mark(response: HttpResponseBase, enrolment: Enrolment) -> None:
    """Note that a student has signed in on this browser. The mark opens nothing and names nobody.

    A student always leaves the same mark, so signing in again earns no more guesses.
    """
    response.set_signed_cookie(
        MARK_COOKIE,
        credentials.derived("mark", str(enrolment.student_id))[:20],
        max_age=MARK_LASTS,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def mark_on(request: HttpRequest) -> str | None:
    return request.get_signed_cookie(MARK_COOKIE, None, max_age=MARK_LASTS)


def browser_of(request: HttpRequest) -> str:
    """A script can change this at will. A child at a keyboard does not."""
    get_token(request)  # Gives the browser a CSRF cookie if it has none.
    return str(request.META["CSRF_COOKIE"])
