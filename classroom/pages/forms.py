"""What teachers fill in. The services have the last word on what is valid."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from classroom.models import Assignment, Classroom, Student
from classroom.models.classes import level_choices, time_zones
from classroom.reports import roll
from classroom.rosters.pasted import read_names
from classroom.skill.focus import TABLES
from games.rules.expression.tree import SIGNS

_MOST_PROBLEMS_SHOWN = 5


@contextmanager
def errors_shown_on(form: forms.BaseForm) -> Iterator[None]:
    """Put a service's refusal on the form, and carry on after the block."""
    try:
        yield
    except ValidationError as refusal:
        by_field = (
            refusal.message_dict if hasattr(refusal, "error_dict") else {"": refusal.messages}
        )
        for field, sentences in by_field.items():
            for sentence in sentences:
                form.add_error(field if field in form.fields else None, sentence)


class WelcomeForm(forms.Form):
    username = forms.CharField(
        label=_("Username"),
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    password = forms.CharField(
        label=_("Password"),
        help_text=_("At least 8 characters."),
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    password_again = forms.CharField(
        label=_("Password again"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def clean_password_again(self) -> str:
        again: str = self.cleaned_data["password_again"]
        if again != self.cleaned_data.get("password", again):
            raise ValidationError(_("The two passwords are different."))
        return again


class NamesField(forms.CharField):
    def __init__(self, required: bool) -> None:
        super().__init__(
            label=_("Students' names"),
            help_text=_("One on each line. You can paste a column from a spreadsheet."),
            required=required,
            strip=False,
            widget=forms.Textarea({"rows": 8, "spellcheck": "false"}),
        )

    def clean(self, value: Any) -> tuple[str, ...]:
        pasted = read_names(super().clean(value))
        if pasted.problems:
            shown = pasted.problems[:_MOST_PROBLEMS_SHOWN]
            raise ValidationError([problem.render(gettext) for problem in shown])
        if self.required and not pasted.names:
            raise ValidationError(_("Type or paste at least one name."))
        return pasted.names


def _level_field(label: StrOrPromise, default: StrOrPromise) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        choices=lambda: [("", default), *level_choices()],
        coerce=int,
        empty_value=None,
        required=False,
    )


_GENTLE_HELP = _("Easier cards, so that about 9 rounds in 10 succeed instead of 3 in 4.")


class ClassForm(forms.ModelForm[Classroom]):
    floor = _level_field(_("Lowest level"), _("One below the start"))
    ceiling = _level_field(_("Highest level"), _("One above the start"))
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("Due dates follow this clock."),
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in time_zones()],
    )

    class Meta:
        model = Classroom
        fields = ["name", "level", "floor", "ceiling", "gentle", "time_zone", "threshold"]
        help_texts = {
            "level": _("Each child moves up or down from here as they play."),
            "gentle": _GENTLE_HELP,
            "threshold": _("An operation is flagged once a child is clearly below this."),
        }


class NewClassForm(ClassForm):
    names = NamesField(required=False)


class NamesForm(forms.Form):
    names = NamesField(required=True)


class StudentForm(forms.ModelForm[Student]):
    starting_level = _level_field(_("Starting level"), _("Same as the class"))
    floor = _level_field(_("Lowest level"), _("As for the class"))
    ceiling = _level_field(_("Highest level"), _("As for the class"))

    class Meta:
        model = Student
        fields = ["name", "starting_level", "floor", "ceiling", "gentle"]
        help_texts = {"gentle": _GENTLE_HELP}


class AssignmentForm(forms.ModelForm[Assignment]):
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
    operation = forms.ChoiceField(
        label=_("Operation"), choices=SIGNS, required=False, widget=forms.RadioSelect
    )
    tables = forms.TypedMultipleChoiceField(
        label=_("Tables"),
        choices=[(table, f"×{table}") for table in TABLES],
        coerce=int,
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
            "check_questions": _("Every third round. They bring missed facts back."),
        }

    def __init__(self, classroom: Classroom, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["rounds"].widget.attrs.update(min=1, max=100)
        students: Any = self.fields["students"]
        students.queryset = Student.objects.filter(enrolments__classroom=classroom)
        listed = (each.enrolment.student for each in roll.of_class(classroom))
        students.choices = [(student.id, student.name) for student in listed]

    def clean_due_time(self) -> object:
        if self.cleaned_data["due_time"] and not self.data.get("due_date"):
            raise ValidationError(_("Choose a due date too."))
        return self.cleaned_data["due_time"]

    def clean(self) -> dict[str, Any]:
        """The page hides the choices of another focus, so any left ticked do not count."""
        given = self.cleaned_data
        if given.get("focus") != Assignment.Aim.OPERATION:
            given["operation"] = ""
        if given.get("focus") != Assignment.Aim.TABLES:
            given["tables"] = []
        return given

    def options(self) -> dict[str, Any]:
        """The arguments for `assignments.assign`."""
        given = self.cleaned_data
        due: date | None = given["due_date"]
        if due and given["due_time"] is not None:
            due = datetime.combine(due, given["due_time"])
        chosen = [student.id for student in given["students"]]
        return {
            **{name: given[name] for name in self.Meta.fields},
            "due_at": due,
            "students": chosen if given["who"] == "chosen" else None,
        }
