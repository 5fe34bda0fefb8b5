from datetime import date, datetime
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from classroom.models import Assignment, Classroom, Student
from classroom.models.puzzle_settings import DEFAULT_PUZZLES, PUZZLE_SETTINGS
from classroom.pages.forms.drills import DrillForm
from classroom.pages.forms.puzzles import PUZZLE_HELP
from classroom.pages.forms.who import who_field
from classroom.reports import roll
from classroom.services.deadlines import END_OF_DAY
from games.models import Game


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


class AssignmentForm(_WithDue, DrillForm[Assignment]):
    who = who_field()
    students = forms.ModelMultipleChoiceField(
        Student.objects.none(),
        label=_("Students"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    class Meta:
        model = Assignment
        fields = [
            *("rounds", "title", "focus", "operation", "tables"),
            *("answering", "hints", "check_questions"),
        ]
        help_texts = {
            "rounds": _("One Result card each, up to 100."),
            "focus": _("A chosen table or operation is dealt at every level, taught or not."),
            "check_questions": _("Every third round. They bring missed facts back."),
        }

    def __init__(self, classroom: Classroom, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        students: Any = self.fields["students"]
        students.queryset = Student.objects.filter(enrolments__classroom=classroom)
        listed = (each.student for each in roll.of_class(classroom))
        students.choices = [(student.id, classroom.label_of(student)) for student in listed]

    def options(self) -> dict[str, Any]:
        """The arguments for `assignments.assign`."""
        given = self.cleaned_data
        chosen = [student.id for student in given["students"]]
        return {
            **{name: given[name] for name in self._meta.fields or ()},
            "due_at": self.due,
            "students": chosen if given["who"] == "chosen" else None,
        }


class PuzzlesForm(AssignmentForm):
    class Meta:
        model = Assignment
        fields = ["rounds", "title", "hints", *PUZZLE_SETTINGS]
        labels = {"rounds": _("Puzzles")}
        help_texts = PUZZLE_HELP

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["rounds"] = DEFAULT_PUZZLES

    def options(self) -> dict[str, Any]:
        return {**super().options(), "game": Game.Kind.CALCULATION}
