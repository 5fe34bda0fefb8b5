from collections import defaultdict
from collections.abc import Sequence
from graphlib import TopologicalSorter
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from classroom.activity import SESSION_MODES, Layout, first_session_mode
from classroom.models import Session
from classroom.pages.forms.settings import Row, SettingsForm, names_in

_SHARED = Layout(
    labels={"rounds": _("Rounds in a game")},
    help_texts={
        "rounds": _("A new game follows until you end the session."),
        "goal": _("Leave it empty for 20 cards a child."),
    },
)


def _ways_to_play() -> list[tuple[str, str]]:
    label = "<span><b>{}</b> <small>{}</small></span>"
    return [(key, format_html(label, way.label, way.about)) for key, way in SESSION_MODES.items()]


class SessionForm(SettingsForm):
    """It has every way's fields, and the style sheet shows those of the chosen one."""

    mode = forms.ChoiceField(
        label=_("Way to play"), choices=_ways_to_play, widget=forms.RadioSelect
    )

    def __init__(self, data: Any) -> None:
        super().__init__(data, initial={"mode": first_session_mode()})
        self.fields |= forms.fields_for_model(Session, ["rounds", "goal"])
        self._layouts = [way.form for way in SESSION_MODES.values()]
        self.add_settings(Session.kinds_of_settings(), [_SHARED, *self._layouts])

    @property
    def main(self) -> list[tuple[list[int], list[forms.BoundField]]]:
        return self._merged([each.main for each in self._layouts])

    @property
    def more(self) -> list[tuple[list[int], list[forms.BoundField]]]:
        return self._merged([each.more for each in self._layouts])

    def options(self) -> dict[str, Any]:
        """The arguments for `running.open_session`. What the page was hiding does not count."""
        layout = SESSION_MODES[self.cleaned_data["mode"]].form
        return {n: self.cleaned_data[n] for n in names_in("mode", *layout.main, *layout.more)}

    def _merged(self, lists: list[Sequence[Row]]) -> list[tuple[list[int], list[forms.BoundField]]]:
        """Each row once, with the places of the ways that show it, in an order that suits all."""
        order, places = TopologicalSorter[Row](), defaultdict(list)
        for place, rows in enumerate(lists):
            for at, row in enumerate(rows):
                order.add(row, *rows[:at])
                places[row].append(place)
        return [(places[row], self.fields_in(row)) for row in order.static_order()]
