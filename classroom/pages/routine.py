"""Teachers: when the class plays its Daily Deal, its holidays and its plan."""

from collections.abc import Iterable
from typing import Any, cast
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from classroom import access, signs
from classroom.models import Classroom, Teacher
from classroom.models.routine import MINUTES
from classroom.pages.editing import OnlyChanges
from classroom.pages.forms import day_field, errors_shown_on
from classroom.pages.guards import for_own_class, teacher_of
from classroom.reports import routine as reading
from classroom.reports.routine import ClassRoutine
from classroom.reports.scope import today_in
from classroom.services import routines
from classroom.skill import plans, topics
from classroom.skill.focus import TABLES


class DaysForm(OnlyChanges):
    """Each day is a field of its own, so that two teachers' changes to them both stand."""

    enabled = forms.BooleanField(label=_("Play the Daily Deal"), required=False)
    minutes = forms.TypedChoiceField(
        label=_("Minutes a day"),
        help_text=_("A slower child is asked fewer questions, and is not kept longer."),
        choices=[(each, each) for each in MINUTES],
        coerce=int,
        widget=forms.RadioSelect,
    )
    monday = forms.BooleanField(required=False)
    tuesday = forms.BooleanField(required=False)
    wednesday = forms.BooleanField(required=False)
    thursday = forms.BooleanField(required=False)
    friday = forms.BooleanField(required=False)
    saturday = forms.BooleanField(required=False)
    sunday = forms.BooleanField(required=False)

    def __init__(self, routine: ClassRoutine, data: Any) -> None:
        super().__init__(data, initial={"enabled": routine.enabled, "minutes": routine.minutes})
        self.days = [self[name] for name in list(self.fields)[-7:]]
        for number, day in enumerate(self.days):
            day.label, self.initial[day.name] = WEEKDAYS_ABBR[number], number in routine.days

    def clean(self) -> dict[str, Any]:
        given = super().clean()
        given["days"] = [number for number, day in enumerate(self.days) if given.get(day.name)]
        if given.get("enabled") and not given["days"]:
            self.add_error(None, _("Choose a school day, or turn the Daily Deal off."))
        return given

    def save(self, classroom: Classroom) -> str:
        chosen = {name: self.cleaned_data[name] for name in ("enabled", "minutes", "days")}
        routines.change(classroom, **chosen)
        return gettext("Saved.")


class HolidayForm(forms.Form):
    first_day = day_field(_("First day"), required=True)
    last_day = day_field(_("Last day"))

    def save(self, classroom: Classroom) -> str:
        first, last = self.cleaned_data["first_day"], self.cleaned_data["last_day"]
        routines.add_holiday(classroom, first, last or first)
        return gettext("The holiday has been added.")


def _plan_choices() -> list[tuple[Any, Any]]:
    groups = {_("England"): plans.ENGLAND, _("Common Core"): plans.COMMON_CORE}
    return [
        ("", _("No plan: each child's own next facts")),
        *(
            (title, [(key, _(plan.name)) for key, plan in group.items()])
            for title, group in groups.items()
        ),
    ]


class PlanForm(OnlyChanges):
    plan = forms.ChoiceField(label=_("Plan"), choices=_plan_choices, required=False)
    plan_week = forms.TypedChoiceField(
        label=_("The class is at"), coerce=int, empty_value=None, required=False
    )

    def __init__(self, routine: ClassRoutine, data: Any) -> None:
        super().__init__(data, initial={"plan": routine.plan, "plan_week": routine.plan_week})
        weeks = [
            (each.number, _("Week %(number)s") % {"number": each.number}) for each in routine.weeks
        ]
        ended = [] if routine.plan_week else [("", _("The end"))]
        cast(forms.ChoiceField, self.fields["plan_week"]).choices = [*weeks, *ended]

    def save(self, classroom: Classroom) -> str:
        week = self.cleaned_data["plan_week"] if "plan_week" in self.changed_data else None
        routines.change(classroom, plan=self.cleaned_data["plan"], plan_week=week)
        return gettext("Saved.")


class _ClassesField(forms.ModelMultipleChoiceField[Classroom]):
    def label_from_instance(self, obj: Classroom) -> str:
        return obj.label


class CopyForm(forms.Form):
    classrooms = _ClassesField(None, label=_("Classes"), widget=forms.CheckboxSelectMultiple)

    def __init__(self, classroom: Classroom, teacher: Teacher, data: Any) -> None:
        super().__init__(data)
        self.others = access.classes_of(teacher).filter(archived_at=None).exclude(id=classroom.id)
        cast(_ClassesField, self.fields["classrooms"]).queryset = self.others

    def save(self, classroom: Classroom) -> str:
        count = len(targets := list(self.cleaned_data["classrooms"]))
        routines.copy_to(classroom, targets)
        done = ngettext("Copied to %(count)s class.", "Copied to %(count)s classes.", count)
        return done % {"count": count}


def _topic_choices() -> list[tuple[Any, Any]]:
    groups: dict[Any, Iterable[str]] = {
        _("Chosen for each child"): topics.PERSONAL,
        _("Adding and taking away"): topics.ADDING,
        _("Multiplying and dividing"): topics.MULTIPLYING,
    }
    return [
        (title, [(key, reading.title_of(key, "…")) for key in keys])
        for title, keys in groups.items()
    ]


class WeekForm(forms.Form):
    topic = forms.ChoiceField(label=_("Focus"), choices=_topic_choices)
    tables = forms.TypedMultipleChoiceField(
        label=_("Times tables"),
        choices=lambda: [(table, signs.times_table(table)) for table in TABLES],
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def clean(self) -> dict[str, Any]:
        """The page hides the tables unless the topic needs some."""
        if self.cleaned_data.get("topic") not in topics.BY_TABLES:
            self.cleaned_data["tables"] = []
        return self.cleaned_data


@for_own_class
def settings(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    routine, sent = reading.of_class(classroom), request.POST.get("form", "")
    data = {sent: request.POST}
    shown: dict[str, DaysForm | HolidayForm | PlanForm | CopyForm] = {
        "days": DaysForm(routine, data.get("days")),
        "holiday": HolidayForm(data.get("holiday")),
        "plan": PlanForm(routine, data.get("plan")),
        "copy": CopyForm(classroom, teacher_of(request), data.get("copy")),
    }
    if (form := shown.get(sent)) and form.is_valid():
        with errors_shown_on(form):
            messages.success(request, form.save(classroom))
            return redirect("class-routine", classroom.id)
    context = {"classroom": classroom, "routine": routine, "forms": shown}
    context["today"] = today_in(classroom)
    return render(request, "teacher/routine/settings.html", context)


@require_POST
@for_own_class
def turn_on(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    routines.change(classroom, enabled=True)
    messages.success(request, _("The Daily Deal is on. It is on each child's home page."))
    return redirect("dashboard", classroom.id)


@require_POST
@for_own_class
def remove_holiday(request: HttpRequest, classroom: Classroom, holiday: UUID) -> HttpResponse:
    if found := classroom.holidays.filter(id=holiday).first():  # A colleague may have been first.
        routines.remove_holiday(found)
        messages.success(request, _("The holiday has been removed."))
    return redirect("class-routine", classroom.id)


@for_own_class
def one_week(request: HttpRequest, classroom: Classroom, number: int) -> HttpResponse:
    weeks = reading.of_class(classroom).weeks
    if not 1 <= number <= len(weeks):
        raise Http404
    week = weeks[number - 1]
    form = WeekForm(request.POST or None, initial={"topic": week.topic, "tables": week.tables})
    if form.is_valid():
        with errors_shown_on(form):
            routines.change_week(classroom, number, **form.cleaned_data)
            return redirect(f"{reverse('class-routine', args=[classroom.id])}#week-{number}")
    context = {"classroom": classroom, "week": week, "form": form}
    return render(request, "teacher/routine/week.html", context)
