"""Teachers and leads: challenge a class, answer a challenge, and set or call off a contest."""

from collections.abc import Iterable
from datetime import date
from typing import Any, Final
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import formats, timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import access
from classroom.models import Classroom, Contest, Teacher
from classroom.pages.forms import errors_as_messages, errors_shown_on
from classroom.pages.guards import for_lead, for_own_class, teacher_of
from classroom.reports import contests as reading
from classroom.services import contests

LAST_DAY_TO_SUGGEST_THIS_WEEK: Final = 1  # Tuesday.


@for_own_class
def challenge(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    classroom.check_is_running()
    rivals = {each.id: each for each in reading.rivals_of(classroom)}
    form = forms.Form(request.POST or None)
    form.fields["rival"] = forms.TypedChoiceField(
        label=_("Class to challenge"),
        choices=_choices(rivals.values()),
        coerce=UUID,
        widget=forms.RadioSelect,
        initial=next(iter(rivals)) if len(rivals) == 1 else None,
    )
    form.fields["monday"] = _week_field(classroom)
    if form.is_valid():
        with errors_shown_on(form):
            rival, monday = rivals[form.cleaned_data["rival"]], form.cleaned_data["monday"]
            contests.challenge(teacher_of(request), classroom, rival, monday)
            return redirect("dashboard", classroom.id)
    context = {"classroom": classroom, "form": form if rivals else None}
    return render(request, "teacher/contests/challenge.html", context)


@require_POST
@for_own_class
def accept(request: HttpRequest, classroom: Classroom, contest: UUID) -> HttpResponse:
    contests.accept(_contest_of(classroom, contest), classroom)
    return redirect("dashboard", classroom.id)


@for_own_class
def withdraw(request: HttpRequest, classroom: Classroom, contest: UUID) -> HttpResponse:
    found = _contest_of(classroom, contest)
    if request.method != "POST":
        context = {"classroom": classroom, "contest": _report(found, classroom.school_id)}
        return render(request, "teacher/contests/withdraw.html", context)
    contests.withdraw(found, classroom)
    messages.success(request, _("Your class is not taking part."))
    return redirect("dashboard", classroom.id)


@for_lead
def new_contest(request: HttpRequest, lead: Teacher) -> HttpResponse:
    running = access.classes_led_by(lead).filter(archived_at=None).order_by("year_group", "name")
    classes = {each.id: each for each in running}
    if len(classes) < 2:
        return render(request, "teacher/contests/new.html")
    form = forms.Form(request.POST or None)
    form.fields["classes"] = forms.TypedMultipleChoiceField(
        label=_("Classes"),
        choices=_choices(classes.values()),
        coerce=UUID,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least two classes.")},
    )
    form.fields["monday"] = _week_field(next(iter(classes.values())))
    if form.is_valid():
        with errors_shown_on(form):
            chosen = [classes[id] for id in form.cleaned_data["classes"]]
            contests.set_for(lead, chosen, form.cleaned_data["monday"])
            messages.success(request, _("The contest is set. Its teachers will see it."))
            return redirect("school")
    return render(request, "teacher/contests/new.html", {"form": form})


@for_lead
def call_off(request: HttpRequest, lead: Teacher, contest: UUID) -> HttpResponse:
    found = get_object_or_404(reading.led_by(lead), id=contest)
    if request.method != "POST":
        context = {"contest": _report(found, lead.school_id)}
        return render(request, "teacher/contests/call_off.html", context)
    with errors_as_messages(request):
        contests.call_off(found)
        messages.success(request, _("The contest is called off."))
    return redirect("school")


def dashboard_context(classroom: Classroom) -> dict[str, Any]:
    listed = reading.of_class(classroom)
    return {
        "challenges": [each for each in listed if each.state == "challenge"],
        "contests": [each for each in listed if each.state != "challenge"],
        "can_challenge": not classroom.archived_at and reading.rivals_of(classroom).exists(),
    }


def _contest_of(classroom: Classroom, contest: UUID) -> Contest:
    """The other teacher may have ended it since the page was drawn."""
    found = Contest.objects.filter(id=contest, entries__classroom=classroom).first()
    if found is None:
        raise ValidationError(_("That contest is no longer on."))
    return found


def _report(contest: Contest, school: UUID | None) -> reading.ContestReport:
    report = reading.of_one(contest.id, school)
    if report is None:
        raise Http404
    return report


def _choices(classes: Iterable[Classroom]) -> list[tuple[UUID, str]]:
    """Not by `Classroom.label`, which may hold the code that opens another teacher's class."""
    rivals = reading.as_rivals(list(classes))
    return [(each.id, f"{each.name} ({', '.join(each.teachers)})") for each in rivals]


def _week_field(classroom: Classroom) -> forms.TypedChoiceField:
    now = timezone.now()
    this, following = reading.mondays_for(classroom, now)
    labels = {
        this: _("This week, counting from Monday %(day)s"),
        following: _("Next week, from Monday %(day)s"),
    }
    is_early = classroom.day_at(now).weekday() <= LAST_DAY_TO_SUGGEST_THIS_WEEK
    return forms.TypedChoiceField(
        label=_("When"),
        choices=[
            (day.isoformat(), label % {"day": formats.date_format(day, _("j M"))})
            for day, label in labels.items()
        ],
        coerce=date.fromisoformat,
        initial=(this if is_early else following).isoformat(),
        widget=forms.RadioSelect,
    )
