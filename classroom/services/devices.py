"""A browser has one owner at a time. Every sign-in and sign-out ends the last one's turn here."""

from contextlib import suppress
from datetime import timedelta
from typing import Final

from django.contrib import auth
from django.contrib.auth.signals import user_logged_in
from django.core.exceptions import ObjectDoesNotExist
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponseBase
from django.middleware.csrf import rotate_token
from django.utils import timezone

from classroom import access, cover_access
from classroom.accounts import remembered_class, visitors, wrong_codes, wrong_pins
from classroom.models import CoverPass, Enrolment, Teacher
from classroom.services import sessions
from db.transactions import writing

STUDENT_SIGN_IN_LASTS: Final = timedelta(hours=8)  # A school day, and never the night after it.
HAS_NEW_OWNER: Final = "calcroom.has_new_owner"  # Marks the request, for the middleware.
RECENT_SIGN_IN: Final = timedelta(minutes=10)
_SIGNED_IN_AT: Final = "signed_in_at"


def sign_out(request: HttpRequest, successor: Enrolment | None = None) -> None:
    """Whoever is using this browser, student, teacher or cover teacher."""
    last = access.signed_in_student(request)
    with writing():
        if last and last != successor and (session := access.open_session_of(last)):
            with suppress(ObjectDoesNotExist):  # The class has just been erased.
                sessions.leave_lobby(session, last.student)
        request.session.flush()
    request.META[HAS_NEW_OWNER] = True


def sign_in(request: HttpRequest, response: HttpResponseBase, enrolment: Enrolment) -> None:
    sign_out(request, successor=enrolment)
    wrong_codes.expect(request, enrolment.classroom_id)
    wrong_pins.forgive_slips(request, enrolment)
    visitors.mark(request, response, enrolment)
    remembered_class.remember(response, enrolment.classroom)
    request.session[access.STUDENT_SESSION_KEY] = [enrolment.id, enrolment.student.pin_resets]
    request.session.set_expiry(0)  # Until the browser closes, or STUDENT_SIGN_IN_LASTS is up.
    rotate_token(request)


def sign_in_teacher(request: HttpRequest, teacher: Teacher) -> None:
    """For one who has been checked by a link, an LMS or a provider, and so gave no password."""
    sign_out(request)
    auth.login(request, teacher, "django.contrib.auth.backends.ModelBackend")


def sign_in_cover(request: HttpRequest, cover: CoverPass) -> None:
    sign_out(request)
    request.session[cover_access.COVER_SESSION_KEY] = str(cover.id)
    request.session.set_expiry(0)  # Until the browser closes, or the pass ends.
    rotate_token(request)


def has_just_signed_in(request: HttpRequest) -> bool:
    """Only then may a teacher add a way in, since a child may find their browser left open."""
    seconds = timezone.now().timestamp() - float(request.session.get(_SIGNED_IN_AT, 0))
    return abs(seconds) < RECENT_SIGN_IN.total_seconds()


@receiver(user_logged_in)
def _note_teachers_sign_in(request: HttpRequest, **rest: object) -> None:
    request.session[_SIGNED_IN_AT] = timezone.now().timestamp()
