"""Cover teachers: open a pass, run a session, and help a child to sign in."""

from functools import wraps
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from classroom import access, address, cover_access, signs
from classroom.accounts import cover_passes, wrong_pins
from classroom.activity import SESSION_MODES, first_session_mode
from classroom.models import CoverPass, Routine
from classroom.pages import repeats
from classroom.pages import sessions as session_pages
from classroom.pages.forms import errors_as_messages
from classroom.pages.guards import Page, enrolment_or_404, note_teacher_present
from classroom.printing.cards import qr_of
from classroom.reports import roll
from classroom.reports.routine import Calendar
from classroom.services import devices, sessions
from classroom.sign_in_pictures import keys_for


class WayForm(forms.Form):
    mode = session_pages.SessionForm.declared_fields["mode"]


class ChildForm(forms.Form):
    student = forms.UUIDField()


def open_link(request: HttpRequest, secret: str) -> HttpResponse:
    """It can be opened any number of times, so a mail app's preview uses nothing up."""
    cover = cover_passes.with_secret(secret)
    if cover is None:
        response = _no_pass(request, status=404)
    elif not cover.has_begun:
        response = render(request, "cover/early.html", {"day": cover.first_day}, status=403)
    elif cover_access.signed_in(request) == cover or request.method not in ("GET", "POST"):
        response = redirect("cover")
    elif request.method == "GET" and _has_an_owner(request):
        response = render(request, "cover/take_over.html")  # A link alone signs nobody out.
    else:
        devices.sign_in_cover(request, cover)
        response = redirect("cover")
    response["Referrer-Policy"] = "strict-origin"
    return response


def _has_an_owner(request: HttpRequest) -> bool:
    return request.user.is_authenticated or access.signed_in_student(request) is not None


def _no_pass(request: HttpRequest, status: int) -> HttpResponse:
    return render(request, "cover/no_pass.html", {"is_link": status == 404}, status=status)


def for_cover(view: Page) -> Page:
    """Hands over the pass, and lets each form act only once."""

    @wraps(view)
    def page(request: HttpRequest, **named: Any) -> HttpResponse:
        cover = cover_access.signed_in(request)
        if cover is None:
            return _no_pass(request, status=403)
        request.cover = cover  # type: ignore[attr-defined]
        note_teacher_present(request, cover.classroom_id)
        signs.activate(cover.classroom.uses_dots)
        with errors_as_messages(request):
            return repeats.once(request, cover, lambda: view(request, cover, **named))
        return redirect("cover")

    return page


@require_safe
@for_cover
def home(request: HttpRequest, cover: CoverPass) -> HttpResponse:
    classroom = cover.classroom
    last = classroom.sessions.first()
    usual = last.mode if last else first_session_mode()
    today = classroom.day_at(timezone.now())
    context = {
        "classroom": classroom,
        "open_session": last if last and not last.ended_at else None,
        "usual": SESSION_MODES[usual],
        "form": WayForm(initial={"mode": usual}),
        "roll": roll.of_class(classroom),
        "has_daily_deal": Calendar.of(Routine.of(classroom)).is_on(today),
        "qr": qr_of(address.to("names", classroom.join_code)),
    }
    return render(request, "cover/home.html", context | address.as_shown())


@require_POST
@for_cover
def run_session(request: HttpRequest, cover: CoverPass) -> HttpResponse:
    """The usual one, unless another way is chosen. A stale page never ends one that is open."""
    form, last = WayForm(request.POST), cover.classroom.sessions.first()
    chosen = form.cleaned_data if form.is_valid() else {}
    if last and not last.ended_at:
        session = last
    elif last and chosen.get("mode", last.mode) == last.mode:
        session = sessions.repeat(last)
    else:
        session = sessions.open_session(cover.classroom, **chosen)
    return redirect("cover-console", session.id)


@require_safe
@ensure_csrf_cookie
@for_cover
def console(request: HttpRequest, cover: CoverPass, session: UUID) -> HttpResponse:
    found = get_object_or_404(cover_access.sessions_of(cover), id=session)
    if found.ended_at:
        messages.info(request, _("The session is over. The class's teacher will see how it went."))
        return redirect("cover")
    projector = reverse("cover-projector", args=[found.id])
    return session_pages.show_console(request, found, projector, "cover/console.html")


@require_safe
@ensure_csrf_cookie
@for_cover
def projector(request: HttpRequest, cover: CoverPass, session: UUID) -> HttpResponse:
    found = get_object_or_404(cover_access.sessions_of(cover), id=session)
    return session_pages.show_projector(request, found, "cover/projector.html")


@for_cover
def pin(request: HttpRequest, cover: CoverPass) -> HttpResponse:
    """Only a POST shows it, so that each look is recorded and Back does not show it again."""
    form, classroom = ChildForm(request.POST), cover.classroom
    if not form.is_valid():
        return redirect("cover")
    enrolment = enrolment_or_404(classroom, form.cleaned_data["student"])
    digits = cover_passes.show_pin(cover, enrolment)
    context = {
        "classroom": classroom,
        "child": enrolment,
        "pin": digits,
        "keys": keys_for(digits),
        "open_session": classroom.sessions.filter(ended_at=None).first(),
    }
    return render(request, "cover/pin.html", context | address.as_shown())


@require_POST
@for_cover
def unlock(request: HttpRequest, cover: CoverPass) -> HttpResponse:
    wrong_pins.forgive_all(cover.classroom)
    messages.success(request, _("Everyone can try their PIN again."))
    session = cover.classroom.sessions.filter(ended_at=None).first()
    return redirect("cover-console", session.id) if session else redirect("cover")
