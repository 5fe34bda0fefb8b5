from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from classroom.models import Session
from classroom.pages.forms.drills import DrillForm
from classroom.pages.forms.puzzles import PUZZLE_HELP
from classroom.services.sessions.running import SETTINGS

_ABOUT = {
    Session.Mode.TABLES: _("Groups of three or four play one another."),
    Session.Mode.TOGETHER: _("Each child's own drill adds to one class total."),
    Session.Mode.ONE_HAND: _("The same cards for all, then discuss the ways."),
    Session.Mode.CALCULATION: _("Everyone solves the same patience puzzles."),
}


def _ways_to_play() -> list[tuple[str, str]]:
    label = "<span><b>{}</b> <small>{}</small></span>"
    return [(mode, format_html(label, mode.label, about)) for mode, about in _ABOUT.items()]


class SessionForm(DrillForm[Session]):
    mode = forms.ChoiceField(
        label=_("Way to play"),
        choices=_ways_to_play,
        initial=Session.Mode.TABLES,
        widget=forms.RadioSelect,
    )

    class Meta:
        model = Session
        fields = SETTINGS
        widgets = {
            "penalty": forms.Select(
                choices=[("unknown", _("Only in Classic")), ("true", _("Yes")), ("false", _("No"))]
            )
        }
        labels = {"rounds": _("Rounds in a game")}
        help_texts = {
            **PUZZLE_HELP,
            "rounds": _("A new game follows until you end the session."),
            "round_seconds": _("Leave it empty for no timer."),
            "goal": _("Leave it empty for 20 cards a child."),
        }

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("mode") in (Session.Mode.TABLES, Session.Mode.CALCULATION):
            self.cleaned_data["focus"] = Session.Aim.MIXED  # The page hides it.
        return super().clean()
