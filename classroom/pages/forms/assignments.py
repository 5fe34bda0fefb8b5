from datetime import date, datetime
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.activity import Activity
from classroom.models import Assignment, Classroom, Student
from classroom.pages.forms.settings import SettingsForm
from classroom.pages.forms.who import who_field
from classroom.reports import roll
from classroom.services.deadlines import END_OF_DAY


class _WithDue(forms.Form):
    due_date = forms.DateField(
        label=_("Due date (optional)"),
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )
    due_time = forms.TimeField(
        label=_("Time due"),
        help_text=_("Leave it empty for the end of the day."),
        required=False,
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
    )

    def clean_due_time(self) -> object:
        if self.cleaned_data["due_time"] and not self.data.get("due_date"):
            raise ValidationError(_("Choose a due date too."))
        return self.cleaned_data["due_time"]

    @property
    def due(self) -> date | None:
        given = self.cleaned_data
        due: date | None = given["due_date"]
        if due and given["due_time"] is not None:
            due = datetime.combine(due, given["due_time"])
        return due


class EditForm(_WithDue):
    title = forms.CharField(label=_("Title"), max_length=100, required=False)

    def __init__(self, assignment: Assignment, data: Any) -> None:
        initial: dict[str, object] = {"title": assignment.title}
        if assignment.due_at:
            due = assignment.due_at.astimezone(assignment.classroom.zone)
            initial["due_date"] = due.date()
            initial["due_time"] = (
                None if due.time() == END_OF_DAY else due.time().replace(second=0, microsecond=0)
            )
        super().__init__(data, initial=initial)

    def options(self) -> dict[str, Any]:
        """The arguments for `assignments.change`. A due time that has passed may be left alone."""
        has_moved = {"due_date", "due_time"} & set(self.changed_data)
        return {"title": self.cleaned_data["title"], **({"due_at": self.due} if has_moved else {})}


class AssignmentForm(_WithDue, SettingsForm):
    who = who_field()
    students = forms.ModelMultipleChoiceField(
        Student.objects.none(),
        label=_("Students"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(
        self, classroom: Classroom, activity: Activity, data: Any, query: QueryDict
    ) -> None:
        """The query may suggest settings, and students."""
        super().__init__(data, initial={"rounds": activity.usual_rounds})
        self.activity = activity
        self.fields |= forms.fields_for_model(Assignment, ["rounds", "title"])
        self.add_settings([activity.settings], [activity.form])
        for name in query.keys() & activity.settings.names():
            self.initial[name] = self.fields[name].widget.value_from_datadict(query, {}, name)
        if chosen := query.getlist("student"):
            self.initial.update(who="chosen", students=chosen)
        students: Any = self.fields["students"]
        students.queryset = Student.objects.filter(enrolments__classroom=classroom)
        listed = (each.student for each in roll.of_class(classroom))
        students.choices = [(student.id, classroom.label_of(student)) for student in listed]

    @property
    def main(self) -> list[list[forms.BoundField]]:
        rows = ("who", "students", *self.activity.form.main, ("rounds", "due_date"))
        return list(map(self.fields_in, rows))

    @property
    def more(self) -> list[list[forms.BoundField]]:
        return list(map(self.fields_in, ("title", "due_time", *self.activity.form.more)))

    def options(self) -> dict[str, Any]:
        """The arguments for `assignments.assign`."""
        given = self.cleaned_data
        chosen = [student.id for student in given["students"]]
        return {
            **{name: given[name] for name in ("rounds", "title", *self.activity.settings.names())},
            "game": self.activity.key,
            "due_at": self.due,
            "students": chosen if given["who"] == "chosen" else None,
        }
