from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from classroom.models import Classroom, Student
from classroom.models.accounts import language_choices
from classroom.models.classes import MAX_CLASS_SIZE, level_choices, time_zones
from classroom.rosters.names import sort_key, tidy
from classroom.rosters.pasted import read_names

_MOST_PROBLEMS_SHOWN = 5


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
        text = super().clean(value)
        # Far too many are refused unread. The class itself counts the names exactly.
        if sum(1 for line in text.splitlines() if line.strip()) > 2 * MAX_CLASS_SIZE:
            raise ValidationError(
                _("A class holds up to %(limit)s students."), params={"limit": MAX_CLASS_SIZE}
            )
        pasted = read_names(text)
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


class ClassForm(forms.ModelForm[Classroom]):
    floor = _level_field(_("Lowest level"), _("One below the start"))
    ceiling = _level_field(_("Highest level"), _("One above the start"))
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("Due dates follow this clock."),
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in time_zones()],
    )

    language = forms.ChoiceField(
        label=_("Language"),
        help_text=_("Of the students' pages, the projector and everything printed for them."),
        choices=language_choices,
        required=False,
    )

    class Meta:
        model = Classroom
        fields = [
            "name",
            "level",
            "floor",
            "ceiling",
            "gentle",
            "time_zone",
            "threshold",
            "language",
            "uses_dots",
        ]
        help_texts = {
            "level": _(
                "Children move up or down from here as they play. "
                "A child given their own starting level keeps it, and their own limits."
            ),
            "gentle": _("Easier cards: nearly 9 rounds in 10 succeed, instead of 3 in 4."),
            "threshold": _("An operation is flagged once a child is clearly below this."),
        }

    def clean_language(self) -> str:
        return str(self.cleaned_data["language"] or self.initial["language"])


class CarryForwardForm(forms.ModelForm[Classroom]):
    class Meta:
        model = Classroom
        fields = ["name", "level"]
        labels = {"name": _("Next year's class name")}
        help_texts = {"level": _("Each child keeps their level, if it is within one of this.")}


class EraseClassForm(forms.Form):
    name = forms.CharField(label=_("To be sure, type the class's name"))

    def __init__(self, classroom: Classroom, data: Any) -> None:
        super().__init__(data)
        self.classroom = classroom

    def clean_name(self) -> None:
        if sort_key(tidy(self.cleaned_data["name"])) != sort_key(self.classroom.name):
            raise ValidationError(_("That is not this class's name. Nothing has been erased."))


class NewClassForm(ClassForm):
    names = NamesField(required=False)

    class Meta(ClassForm.Meta):
        help_texts = {
            **ClassForm.Meta.help_texts,
            "level": _(
                "Levels 1 and 2 practise the work of ages 5 to 8, levels 3 and 4 of ages 8 to 10, "
                "and the rest of 10 to 12. Children move up or down as they play."
            ),
        }


class NamesForm(forms.Form):
    names = NamesField(required=True)


class StudentForm(forms.ModelForm[Student]):
    starting_level = _level_field(_("Starting level"), _("Same as the class"))
    floor = _level_field(_("Lowest level"), _("The usual"))
    ceiling = _level_field(_("Highest level"), _("The usual"))

    class Meta:
        model = Student
        fields = ["name", "school_id", "starting_level", "floor", "ceiling", "gentle"]
        help_texts = {"gentle": _("Easier cards. They also apply if the whole class has them on.")}


class OtherClassForm(forms.Form):
    classroom = forms.ModelChoiceField(Classroom.objects.none(), label=_("Another of your classes"))

    def __init__(self, classes: QuerySet[Classroom], data: Any = None) -> None:
        super().__init__(data)
        field: Any = self.fields["classroom"]
        field.queryset, field.empty_label = classes, None
        self.has_choices = classes.exists()
