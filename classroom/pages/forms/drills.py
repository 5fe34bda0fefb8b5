from typing import Any, TypeVar

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom import signs
from classroom.models.drills import MAX_ROUNDS, DrillSettings
from classroom.models.puzzle_settings import puzzle_level_choices
from classroom.skill.focus import TABLES
from games.rules.expression.tree import SIGNS

_Drill = TypeVar("_Drill", bound=DrillSettings)


class DrillForm(forms.ModelForm[_Drill]):
    """The fields that assignments and sessions share."""

    operation = forms.ChoiceField(
        label=_("Operation"),
        choices=lambda: [(op, signs.show_sum(sign)) for op, sign in SIGNS.items()],
        required=False,
        widget=forms.RadioSelect,
    )
    tables = forms.TypedMultipleChoiceField(
        label=_("Times tables"),
        choices=lambda: [(table, signs.times_table(table)) for table in TABLES],
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["rounds"].widget.attrs.update(min=1, max=MAX_ROUNDS)
        if "puzzle_level" in self.fields:
            level: Any = self.fields["puzzle_level"]
            level.choices = [("", _("Follows their results")), *puzzle_level_choices()]

    def clean(self) -> dict[str, Any]:
        """The page hides the choices of another focus, so any left ticked do not count."""
        given = self.cleaned_data
        if given.get("focus") != DrillSettings.Aim.OPERATION:
            given["operation"] = ""
        if given.get("focus") != DrillSettings.Aim.TABLES:
            given["tables"] = []
        return given
