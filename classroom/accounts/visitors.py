"""Tell apart those who have not signed in: by their network, and by their browser."""

from dataclasses import dataclass
from datetime import timedelta
from ipaddress import IPv6Address
from typing import Final
from uuid import UUID

from django.http import HttpRequest, HttpResponseBase
from django.middleware.csrf import get_token

from classroom.accounts import cookies, credentials
from classroom.models import Enrolment

MARK_COOKIE: Final = "familiar"
MARK_LASTS: Final = timedelta(days=180)
MOST_MARKS: Final = 40  # Two for each of the classes that share a trolley of laptops.


@dataclass(frozen=True, slots=True)
class Browser:
    name: str
    is_familiar: bool  # The class has used it.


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


def mark(request: HttpRequest, response: HttpResponseBase, enrolment: Enrolment) -> None:
    """Note that a student has used this browser. A mark opens nothing and names nobody.

    A student always leaves the same mark, so signing in again earns no more guesses. One
    classmate's stays too, in case this student leaves the class.
    """
    own = _mark_of(enrolment.student_id)
    classmates = [each for each in _marks_of_class(request, enrolment) if each != own]
    kept = [each for each in _marks_on(request) if each not in (own, *classmates[1:])]
    cookies.set_signed(response, MARK_COOKIE, ".".join([own, *kept][:MOST_MARKS]), MARK_LASTS)


def mark_on(request: HttpRequest) -> str | None:
    """That of the last student to sign in, from any class."""
    return next(iter(_marks_on(request)), None)


def browser_of(request: HttpRequest, enrolment: Enrolment) -> Browser:
    """A script can change a new browser's name at will. A child at a keyboard does not."""
    get_token(request)  # Gives the browser a CSRF cookie if it has none.
    marks = _marks_of_class(request, enrolment)
    # A child leaves the same mark at home, where mistakes must not lock the class's tablets.
    cookie = f"{marks[0]} {network_of(request)}" if marks else request.META["CSRF_COOKIE"]
    return Browser(credentials.derived("browser", cookie)[:20], is_familiar=bool(marks))


def _mark_of(student: UUID) -> str:
    return credentials.derived("mark", str(student))[:20]


def _marks_on(request: HttpRequest) -> list[str]:
    """The latest first."""
    marks = request.get_signed_cookie(MARK_COOKIE, None, max_age=MARK_LASTS)
    return marks.split(".") if marks else []


def _marks_of_class(request: HttpRequest, enrolment: Enrolment) -> list[str]:
    if not (marks := _marks_on(request)):
        return []
    theirs = set(map(_mark_of, enrolment.classroom.enrolments.values_list("student", flat=True)))
    return [each for each in marks if each in theirs]
