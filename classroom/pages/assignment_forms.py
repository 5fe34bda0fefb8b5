"""The forms that assign a drill, and that change one or its weekly repeat."""

from datetime import date, datetime, time
from typing import Any, Final
from zoneinfo import ZoneInfo

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django_stubs_ext import StrOrPromise

from classroom.activity import Activity
from classroom.models import Assignment, Classroom, WeeklyRepeat
from classroom.models.assignments import END_OF_DAY
from classroom.pages.editing import OnlyChanges
from classroom.pages.forms import SettingsForm, students_field, who_field
from classroom.rosters.names import MAX_NAME_LENGTH

# For each moment that a service takes: its date field, its time field, and what no time means.
_MOMENTS: Final = {
    "opens_at": ("start_date", "start_time", time.min),
    "due_at": ("due_date", "due_time", END_OF_DAY),
}
_FIELD_FOR: Final = {"opens_at": "start_date", "due_at": "due_date", "name": "group_name"}


def _date_field(label: StrOrPromise, help_text: StrOrPromise = "") -> forms.DateField:
    widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
    return forms.DateField(label=label, help_text=help_text, required=False, widget=widget)


def _time_field(label: StrOrPromise, help_text: StrOrPromise) -> forms.TimeField:
    widget = forms.TimeInput({"type": "time"}, "%H:%M")
    return forms.TimeField(label=label, help_text=help_text, required=False, widget=widget)


def _until_field() -> forms.DateField:
    return _date_field(_("Repeat until"), _("Leave it empty to go on until you stop it."))


class _WithTimes(forms.Form):
    start_date = _date_field(_("Start date"), _("Leave it empty to start now."))
    start_time = _time_field(_("Start time"), _("Leave it empty for the start of the day."))
    due_date = _date_field(_("Due date (optional)"))
    due_time = _time_field(_("Time due"), _("Leave it empty for the end of the day."))

    def clean_start_time(self) -> object:
        if self.cleaned_data["start_time"] and not self.data.get("start_date"):
            raise forms.ValidationError(_("Choose a start date too."))
        return self.cleaned_data["start_time"]

    def clean_due_time(self) -> object:
        if self.cleaned_data["due_time"] and not self.data.get("due_date"):
            raise forms.ValidationError(_("Choose a due date too."))
        return self.cleaned_data["due_time"]

    def field_for(self, argument: str) -> str:
        """Where a service's refusal of one of its arguments is shown."""
        return _FIELD_FOR.get(argument, argument)

    def moment(self, name: str) -> date | None:
        day: date | None = self.cleaned_data[_MOMENTS[name][0]]
        clock = self.cleaned_data[_MOMENTS[name][1]]
        return datetime.combine(day, clock) if day and clock is not None else day

    def moved(self) -> dict[str, Any]:
        """Only the moments that were changed, since one that has passed may be left alone."""
        changed = {*self.changed_data}
        return {name: self.moment(name) for name, each in _MOMENTS.items() if changed & {*each[:2]}}


def _shown(row: Assignment | WeeklyRepeat, zone: ZoneInfo) -> dict[str, object]:
    shown: dict[str, object] = {"title": row.title}
    for name, (day, clock, usual) in _MOMENTS.items():
        if moment := getattr(row, name):
            local = moment.astimezone(zone)
            shown[day] = local.date()
            shown[clock] = None if local.time() == usual else time(local.hour, local.minute)
    return shown


class EditForm(OnlyChanges, _WithTimes):
    title = forms.CharField(label=_("Title"), max_length=100, required=False)

    def __init__(self, assignment: Assignment, data: Any) -> None:
        super().__init__(data, initial=_shown(assignment, assignment.classroom.zone))

    def options(self) -> dict[str, Any]:
        """The arguments for `assignments.change`."""
        return {"title": self.cleaned_data["title"], **self.moved()}


class WeeklyForm(OnlyChanges, _WithTimes):
    title = forms.CharField(label=_("Title"), max_length=100, required=False)
    start_date = _date_field(_("Next start date"))
    due_date = _date_field(_("Next due date"))
    until = _until_field()

    def __init__(self, repeat: WeeklyRepeat, data: Any) -> None:
        shown = _shown(repeat, repeat.classroom.zone)
        super().__init__(data, initial={**shown, "until": repeat.until})
        for name in ("start_date", "due_date"):  # Holidays may leave no next week to show.
            self.fields[name].required = name in shown

    def options(self) -> dict[str, Any]:
        """The arguments for `weekly.change`. The due date stays as shown if the start moves."""
        times = {name: self.moment(name) for name in _MOMENTS} if self.moved() else {}
        return {name: self.cleaned_data[name] for name in ("title", "until")} | times


class AssignmentForm(_WithTimes, SettingsForm):
    who = who_field()
    group_name = forms.CharField(
        label=_("Save them as a group (optional)"),
        help_text=_("Give it a name, to choose them in one click next time."),
        max_length=MAX_NAME_LENGTH,
        required=False,
    )
    repeat_weekly = forms.BooleanField(
        label=_("Repeat every week"),
        help_text=_(
            "Each week is a new drill, with seven days to do it unless you set a due date. "
            "Holidays are skipped."
        ),
        required=False,
    )
    repeat_until = _until_field()
    other_classes = forms.ModelMultipleChoiceField(
        Classroom.objects.none(),
        label=_("Also assign it to"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(
        self,
        classroom: Classroom,
        others: QuerySet[Classroom],
        activity: Activity,
        data: Any,
        query: QueryDict,
    ) -> None:
        """The query may suggest settings, and students or a group."""
        super().__init__(data, initial={"rounds": activity.usual_rounds})
        self.activity = activity
        self.fields |= forms.fields_for_model(Assignment, ["rounds", "title"])
        self.fields["students"] = students_field(classroom)
        self.add_settings([activity.settings], [activity.form], activity.most_rounds)
        for name in query.keys() & activity.settings.names():
            self.initial[name] = self.fields[name].widget.value_from_datadict(query, {}, name)
        if chosen := query.getlist("student"):
            self.initial.update(who="chosen", students=chosen)
        self._offer_groups(classroom, query.get("group"))
        classes: Any = self.fields["other_classes"]
        classes.queryset, classes.choices = others, [(each.id, each.label) for each in others]

    def _offer_groups(self, classroom: Classroom, suggested: str | None) -> None:
        groups = classroom.groups.prefetch_related("members")
        self.groups = {str(each.id): each for each in groups if each.student_ids}
        who: Any = self.fields["who"]
        whole_class, chosen = who.choices
        named = [(id, _with_size(e.name, len(e.student_ids))) for id, e in self.groups.items()]
        who.choices = [whole_class, *named, chosen]
        if suggested in self.groups:
            self.initial["who"] = suggested

    @property
    def main(self) -> list[list[forms.BoundField]]:
        rows = ("students", "group_name", *self.activity.form.main, ("rounds", "due_date"))
        return list(map(self.fields_in, rows))

    @property
    def more(self) -> list[list[forms.BoundField]]:
        classes: Any = self.fields["other_classes"]
        rows = (
            *(("start_date", "start_time"), "repeat_weekly", "repeat_until"),
            *(["other_classes"] if classes.choices else []),
            *("title", "due_time", *self.activity.form.more),
        )
        return list(map(self.fields_in, rows))

    def field_for(self, argument: str) -> str:
        return "who" if argument == "group" else super().field_for(argument)

    def clean(self) -> dict[str, Any]:
        """What the page was hiding does not count, so it cannot be wrong."""
        given = super().clean()
        hidden: dict[str, Any] = {}
        if fixed := self.activity.fixed_rounds(given):
            hidden["rounds"] = fixed
        if given.get("who") != "class":
            hidden["other_classes"] = []
        if given.get("who") != "chosen":
            hidden |= {"students": None, "group_name": ""}
        if not given.get("repeat_weekly"):
            hidden["repeat_until"] = None
        for name in hidden:
            self.errors.pop(name, None)
        return given | hidden

    def options(self) -> dict[str, Any]:
        """The arguments for `timetable.assign`."""
        given, group = self.cleaned_data, self.groups.get(self.cleaned_data["who"])
        plain = ("rounds", "title", "students", "repeat_weekly", "repeat_until")
        return {
            **{name: given[name] for name in (*plain, *self.activity.settings.names())},
            **{name: self.moment(name) for name in _MOMENTS},
            "game": self.activity.key,
            "group": group.id if group else None,
        }


def _with_size(name: str, size: int) -> str:
    sentence = ngettext("%(name)s (%(size)s student)", "%(name)s (%(size)s students)", size)
    return sentence % {"name": name, "size": size}
