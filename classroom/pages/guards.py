"""Decorators that hand a view the signed-in person, or send the visitor to sign in."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, cast
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone

from classroom import access, signs
from classroom.accounts import wrong_codes
from classroom.models import Classroom, Enrolment, Teacher
from classroom.pages import repeats
from classroom.pages.forms import errors_as_messages
from classroom.reports import pin_waits

Page = Callable[..., HttpResponse]


def for_teacher(view: Page) -> Page:
    """Hands over the teacher, and lets each form that they send act only once."""

    @wraps(view)
    def page(request: HttpRequest, **named: Any) -> HttpResponse:
        if not isinstance(request.user, Teacher):
            return redirect_to_login(request.get_full_path())
        run = partial(view, request, request.user, **named)
        if hasattr(view, "is_harmless_to_repeat"):
            return run()
        return repeats.once(request, request.user, run)

    return page


def for_administrator(view: Page) -> Page:
    @for_teacher
    @wraps(view)
    def page(request: HttpRequest, teacher: Teacher, **named: Any) -> HttpResponse:
        if not teacher.is_admin:
            raise PermissionDenied
        return view(request, teacher, **named)

    return page


def for_lead(view: Page) -> Page:
    @for_teacher
    @wraps(view)
    def page(request: HttpRequest, teacher: Teacher, **named: Any) -> HttpResponse:
        if not teacher.is_lead:
            raise PermissionDenied
        return view(request, teacher, **named)

    return page


def for_own_class(view: Page) -> Page:
    """Hands over the class that the address names, and shows times in its zone.

    A refusal that the page has no form for, as from a stale button, is shown on the dashboard.
    """

    @for_teacher
    @wraps(view)
    def page(request: HttpRequest, teacher: Teacher, id: UUID, **named: Any) -> HttpResponse:
        classroom = get_object_or_404(access.classes_open_to(teacher, view, request.method), id=id)
        if access.only_reads(teacher, classroom.id):
            request.is_read_only = True  # type: ignore[attr-defined]
        else:
            note_teacher_present(request, classroom.id)
        signs.activate(classroom.uses_dots)
        with timezone.override(classroom.zone), errors_as_messages(request):
            return view(request, classroom, **named)
        return redirect("dashboard", classroom.id)

    return page


def note_teacher_present(request: HttpRequest, classroom: UUID) -> None:
    """Let the class in from its teacher's network, and have the page say if a child must wait."""
    wrong_codes.expect(request, classroom)
    waits = pin_waits.in_class(classroom, timezone.now())
    request.has_pin_wait = waits.anyone_has_one()  # type: ignore[attr-defined]


def teacher_of(request: HttpRequest) -> Teacher:
    """For a view that has checked the sign-in but was not handed them, as by `for_own_class`."""
    return cast(Teacher, request.user)


def enrolment_or_404(classroom: Classroom, student: UUID) -> Enrolment:
    return get_object_or_404(access.enrolments_in(classroom), student=student)


def is_read_only(request: HttpRequest) -> bool:
    """A lead has opened another's class, on a page that is `@lead_may_read`."""
    return hasattr(request, "is_read_only")


def for_student(view: Page) -> Page:
    @wraps(view)
    def page(request: HttpRequest, **named: Any) -> HttpResponse:
        enrolment = access.signed_in_student(request)
        return view(request, enrolment, **named) if enrolment else redirect("home")

    return page


def first_page_of(teacher: Teacher) -> str:
    """A teacher with one class has nothing to choose. A lead also has the school to see."""
    running = list(access.classes_of(teacher).filter(archived_at=None)[:2])
    if len(running) == 1 and not teacher.is_lead:
        return reverse("dashboard", args=[running[0].id])
    return reverse("classes")
