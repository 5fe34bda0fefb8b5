from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.models.puzzle_settings import puzzle_level_choices, variant_choices
from games.dealers.puzzles import HIGHEST_NUMBER

PUZZLE_HELP = {
    "puzzle_level": _("Graded deals can always be won. The levels come from a robot's results."),
    "show": _("Counting is recorded only while a row shows nothing."),
}


class FreePuzzleForm(forms.Form):
    variant = forms.ChoiceField(choices=variant_choices)
    level = forms.TypedChoiceField(
        label=_("How hard?"),
        choices=lambda: [("", _("Just right for me")), *puzzle_level_choices()],
        coerce=int,
        empty_value=None,
        required=False,
    )
    number = forms.IntegerField(
        label=_("Or a deal number"), min_value=1, max_value=HIGHEST_NUMBER, required=False
    )
