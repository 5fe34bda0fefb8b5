from datetime import date, datetime
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from classroom.models import Assignment, Classroom, Student
from classroom.models.puzzle_settings import DEFAULT_PUZZLES, PUZZLE_SETTINGS
from classroom.pages.forms.drills import DrillForm
from classroom.pages.forms.puzzles import PUZZLE_HELP
from classroom.reports import roll
from games.models import Game


class AssignmentForm(DrillForm[Assignment]):
    due_date = forms.DateField(
        label=_("Due date (optional)"), required=False, widget=forms.DateInput({"type": "date"})
    )
    due_time = forms.TimeField(
        label=_("Time due"),
        help_text=_("Leave it empty for the end of the day."),
        required=False,
        widget=forms.TimeInput({"type": "time"}),
    )
    who = forms.ChoiceField(
        label=_("Who"),
        choices=[("class", _("The whole class")), ("chosen", _("Chosen students"))],
        initial="class",
        widget=forms.RadioSelect,
    )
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
        listed = (each.enrolment.student for each in roll.of_class(classroom))
        students.choices = [(student.id, student.name) for student in listed]

    def clean_due_time(self) -> object:
        if self.cleaned_data["due_time"] and not self.data.get("due_date"):
            raise ValidationError(_("Choose a due date too."))
        return self.cleaned_data["due_time"]

    def options(self) -> dict[str, Any]:
        """The arguments for `assignments.assign`."""
        given = self.cleaned_data
        due: date | None = given["due_date"]
        if due and given["due_time"] is not None:
            due = datetime.combine(due, given["due_time"])
        chosen = [student.id for student in given["students"]]
        return {
            **{name: given[name] for name in self._meta.fields or ()},
            "due_at": due,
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
