"""Teachers: make a cover pass, copy or print it, and revoke it."""

from datetime import timedelta
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from classroom import address, cover_access
from classroom.accounts import cover_passes
from classroom.models import Classroom, CoverPass
from classroom.pages.forms import day_field, errors_shown_on
from classroom.pages.guards import for_own_class, teacher_of
from classroom.pages.repeats import note_refusal
from classroom.printing.cards import qr_of


class DaysForm(forms.Form):
    first_day = day_field(_("First day"), required=True)
    last_day = day_field(_("Last day, if it is more than one"))


@for_own_class
def pass_list(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = DaysForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with errors_shown_on(form):
            cover = cover_passes.give(classroom, teacher_of(request), **form.cleaned_data)
            return redirect("session-cover-pass", classroom.id, cover.id)
    today = classroom.day_at(timezone.now())
    context = {
        "classroom": classroom,
        "form": form,
        "cover_passes": cover_access.passes_for(classroom),
        "today": today,
        "tomorrow": today + timedelta(days=1),
    }
    return render(request, "teacher/cover/passes.html", context)


@for_own_class
def one_pass(request: HttpRequest, classroom: Classroom, cover: UUID) -> HttpResponse:
    found = _find(classroom, cover)
    if found is None:
        return _to_the_list(request, classroom)
    link = cover_passes.link_to(found)
    context = {"classroom": classroom, "pass": found, "link": link, "qr": qr_of(link)}
    return render(request, "teacher/cover/pass.html", context | address.as_shown())


@require_POST
@for_own_class
def revoke(request: HttpRequest, classroom: Classroom, cover: UUID) -> HttpResponse:
    if found := _find(classroom, cover):
        cover_passes.revoke(classroom, teacher_of(request), found)
    else:
        note_refusal(request)
    return _to_the_list(request, classroom)


def _find(classroom: Classroom, id: UUID) -> CoverPass | None:
    return next((each for each in cover_access.passes_for(classroom) if each.id == id), None)


def _to_the_list(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    messages.info(request, _("That pass has ended. Its link no longer works."))
    return redirect("session-cover", classroom.id)
