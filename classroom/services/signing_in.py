"""Let a student in, by PIN or by card.

Wrong PINs lock the one student for a while. They never lock an address: a school shares one.
"""

from datetime import datetime, timedelta
from math import ceil
from typing import Final
from uuid import UUID

from django.http import HttpRequest
from django.middleware.csrf import rotate_token
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom import credentials
from classroom.access import STUDENT_SESSION_KEY
from classroom.models import Classroom, Enrolment
from classroom.services import skills
from games.transactions import writing

FREE_TRIES: Final = 5
LONGEST_LOCK_MINUTES: Final = 60


class WrongPinError(Exception):
    def __init__(self) -> None:
        super().__init__(_("That is not the right PIN. Look at your card and try again."))


class LockedError(Exception):
    def __init__(self, wait: timedelta) -> None:
        self.seconds = ceil(wait.total_seconds())
        minutes = ceil(self.seconds / 60)
        sentence = ngettext(
            "Too many tries. Wait %(minutes)s minute, or ask your teacher.",
            "Too many tries. Wait %(minutes)s minutes, or ask your teacher.",
            minutes,
        )
        super().__init__(sentence % {"minutes": minutes})


def class_with_code(typed: str) -> Classroom | None:
    return Classroom.objects.filter(join_code=credentials.as_typed(typed), archived_at=None).first()


def enrolment_of(typed_code: str, student: UUID) -> Enrolment | None:
    enrolments = Enrolment.objects.select_related("student", "classroom")
    enrolments = enrolments.filter(classroom__archived_at=None)
    code = credentials.as_typed(typed_code)
    return enrolments.filter(classroom__join_code=code, student=student).first()


def card_is_valid(enrolment: Enrolment, token: str) -> bool:
    return constant_time_compare(token, credentials.card_token_of(enrolment.student))


def check_pin(enrolment: Enrolment, typed: str) -> None:
    """Raises WrongPinError or LockedError."""
    now = timezone.now()
    with writing():
        student = skills.locked(enrolment.student_id)
        if student.locked_until and student.locked_until > now:
            raise LockedError(student.locked_until - now)
        is_right = constant_time_compare(credentials.as_typed(typed), credentials.pin_of(student))
        if student.wrong_pins or not is_right:
            student.wrong_pins = 0 if is_right else student.wrong_pins + 1
            student.locked_until = _end_of_lock(student.wrong_pins, now)
            student.save(update_fields=["wrong_pins", "locked_until"])
    if not is_right:
        raise WrongPinError


def sign_out(request: HttpRequest) -> None:
    """Whoever is using this browser, student or teacher."""
    with writing():
        request.session.flush()


def sign_in(request: HttpRequest, enrolment: Enrolment) -> None:
    sign_out(request)
    request.session[STUDENT_SESSION_KEY] = [enrolment.id, enrolment.student.pin_resets]
    request.session.set_expiry(0)  # Until the browser closes.
    rotate_token(request)


def _end_of_lock(wrong_pins: int, now: datetime) -> datetime | None:
    if wrong_pins < FREE_TRIES:
        return None
    return now + timedelta(minutes=min(2 ** (wrong_pins - FREE_TRIES), LONGEST_LOCK_MINUTES))
