"""Choose who gets a worksheet, and type in a hand from a real table."""

import re
from typing import Any
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from activities.calculae.paper.worksheets import MOST_SHEETS
from classroom import signs
from classroom.models import Classroom
from classroom.pages.forms import who_field
from classroom.reports import roll
from classroom.rosters.names import unaccented
from games.rules.cards import JOKER, RANKS, Rank
from games.rules.errors import RefusedError
from games.rules.expression.parsing import tokens_of
from games.rules.expression.tree import OPERATORS, SIGNS
from games.solvers.expression.settling import OPERATOR_SETS, RESULTS, check_hand

# Suits never matter, so they part cards just as spaces and commas do.
_BETWEEN_CARDS = re.compile(r"[\s,;.，、،♠-♧\ufe0e\ufe0f]+")
_AS_TYPED = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}
_NOT_A_RESULT = _("Give a whole number from 1 to 100.")


class WorksheetsForm(forms.Form):
    who = who_field()
    students = forms.TypedMultipleChoiceField(
        label=_("Students"), coerce=UUID, required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, classroom: Classroom, data: Any) -> None:
        super().__init__(data)
        self.everyone = [each.student for each in roll.of_class(classroom)]
        students: Any = self.fields["students"]
        students.choices = [(student.id, classroom.label_of(student)) for student in self.everyone]

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        if given["who"] == "class":
            given["students"] = [student.id for student in self.everyone]
        if not given["students"]:
            raise ValidationError(_("Choose at least one student."))
        if len(given["students"]) > MOST_SHEETS:
            raise ValidationError(
                _("That is %(count)s worksheets. Choose up to %(most)s students at a time."),
                params={"count": len(given["students"]), "most": MOST_SHEETS},
            )
        return given


class HandForm(forms.Form):
    """Its fields are the arguments of `settle`."""

    hand = forms.CharField(
        label=_("Cards in the hand"),
        help_text=_("Such as 3 8 K A joker. J is a Jack."),
        max_length=100,
        widget=forms.TextInput(_AS_TYPED),
    )
    result = forms.IntegerField(
        label=_("Result card"),
        min_value=RESULTS[0],
        max_value=RESULTS[-1],
        error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), _NOT_A_RESULT),
        widget=forms.TextInput({**_AS_TYPED, "inputmode": "numeric"}),
    )
    operators = forms.ChoiceField(
        label=_("Signs allowed"),
        choices=lambda: [
            (each, signs.show_sum(" ".join(SIGNS[op] for op in each))) for each in OPERATOR_SETS
        ],
        required=False,
    )
    answer = forms.CharField(
        label=_("Their answer (optional)"),
        help_text=_("Such as (K - A) x 2. For a Joker, type the number it stands for."),
        required=False,
        widget=forms.TextInput(_AS_TYPED),
    )

    def clean_hand(self) -> list[Rank]:
        words = _BETWEEN_CARDS.split(self.cleaned_data["hand"])
        hand = [rank for word in words for rank in _ranks_in(word)]
        try:
            check_hand(hand)
        except RefusedError as refusal:
            raise ValidationError(refusal.message.render(gettext)) from None
        return hand

    def clean_operators(self) -> str:
        return self.cleaned_data["operators"] or OPERATORS


def _ranks_in(word: str) -> list[Rank]:
    """A card's name, or numbers and letters as the judge reads them."""
    names: dict[str, Rank] = {
        pgettext("playing card", "ace"): 1,
        pgettext("playing card", "jack"): 11,
        pgettext("playing card", "queen"): 12,
        pgettext("playing card", "king"): 13,
        pgettext("playing card", "joker"): JOKER,
        "joker": JOKER,  # As the card itself says, in any country.
        "🃏": JOKER,
    }
    for name, rank in names.items():
        if unaccented(word) == unaccented(name):
            return [rank]
    try:
        tokens = tokens_of(word)
    except RefusedError:
        tokens = [word]
    ranks: list[Rank] = [token for token in tokens if isinstance(token, int) and token in RANKS]
    if len(ranks) < len(tokens):
        raise ValidationError(
            _("“%(word)s” is not a card. Use 1 to 13, A, J, Q, K or joker, with spaces between."),
            params={"word": word},
        )
    return ranks
