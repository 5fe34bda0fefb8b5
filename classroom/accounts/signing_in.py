"""Check a class code, PIN or card. `wrong_codes` and `wrong_pins` slow those who guess."""

from contextlib import suppress
from math import ceil
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom import locks
from classroom.accounts import credentials, remembered_class, visitors, wrong_codes, wrong_pins
from classroom.models import Classroom, Enrolment, Student
from classroom.reports.pin_waits import LONGEST_PAUSE_MINUTES
from db.prepared import first, prepared
from db.transactions import writing


class WrongPinError(Exception):
    def __init__(self) -> None:
        super().__init__(_("That is not the right PIN. Look at your card and try again."))


class WaitError(Exception):
    def __init__(self, sentence: str, seconds: float) -> None:
        super().__init__(sentence)
        self.headers = {"Retry-After": str(ceil(seconds))}


class LockedError(WaitError):
    def __init__(self, seconds: float) -> None:
        minutes = ceil(seconds / 60)
        sentence = ngettext(
            "Too many tries. Wait %(minutes)s minute, or ask your teacher.",
            "Too many tries. Wait %(minutes)s minutes, or ask your teacher.",
            minutes,
        )
        if minutes > LONGEST_PAUSE_MINUTES:
            sentence = _("Too many tries. Ask your teacher.")
        super().__init__(sentence % {"minutes": minutes}, seconds)


class TooManyCodesError(WaitError):
    def __init__(self, seconds: float) -> None:
        sentence = _(
            "Check the code on your card. Count to ten and try again, or ask your teacher."
        )
        super().__init__(sentence, seconds)


def class_with_code(request: HttpRequest, typed: str) -> Classroom | None:
    """Raises TooManyCodesError."""
    code = credentials.as_typed(typed)
    found = first(_running_with_code(code))
    if found is None and code == remembered_class.code_on(request):
        return None  # A page that was left open while the code changed is no guess.
    if wait := wrong_codes.try_code(request, found):
        raise TooManyCodesError(wait)
    return found


def enrolment_of(typed_code: str, student: UUID) -> Enrolment | None:
    return first(_enrolled(credentials.as_typed(typed_code), student))


def card_is_valid(enrolment: Enrolment, token: str) -> bool:
    return constant_time_compare(token, credentials.card_token_of(enrolment.student))


def check_pin(request: HttpRequest, enrolment: Enrolment, typed: str) -> None:
    """Raises WrongPinError or LockedError."""
    browser = visitors.browser_of(request, enrolment)
    if wait := wrong_pins.wait(enrolment, browser):  # A refusal takes no lock.
        raise LockedError(wait)
    with writing():
        locks.guesses(enrolment.classroom_id)
        student = Student.locked(enrolment.student_id)
        if wait := wrong_pins.wait(enrolment, browser):
            raise LockedError(wait)
        is_right = constant_time_compare(credentials.as_typed(typed), credentials.pin_of(student))
        if not is_right:
            wrong_pins.record(enrolment, browser)
    if not is_right:
        raise WrongPinError


def check_all(request: HttpRequest, code: str, student: UUID, pin: str) -> Enrolment:
    """Raises WrongPinError or WaitError. Someone with all three right is not guessing codes."""
    get_token(request)  # Trying a PIN sets this cookie, which would give a right code away.
    enrolment = enrolment_of(code, student)
    if wait := wrong_codes.try_code(request, enrolment.classroom if enrolment else None):
        if enrolment:
            with suppress(WrongPinError, LockedError):
                check_pin(request, enrolment, pin)
                return enrolment
        raise TooManyCodesError(wait)
    if enrolment is None:
        raise WrongPinError
    check_pin(request, enrolment, pin)
    return enrolment


@prepared
def _running_with_code(code: str) -> QuerySet[Classroom]:
    return Classroom.objects.filter(join_code=code, archived_at=None)


@prepared
def _enrolled(code: str, student: UUID) -> QuerySet[Enrolment]:
    enrolments = Enrolment.objects.select_related("student", "classroom").filter(student=student)
    return enrolments.filter(classroom__join_code=code, classroom__archived_at=None)
