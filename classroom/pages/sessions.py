"""Teachers: start a session, run it from the console, and show it on the projector."""

from collections import defaultdict
from collections.abc import Sequence
from graphlib import TopologicalSorter
from typing import Any
from uuid import UUID

from django import forms
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST

from classroom import address, language
from classroom.activity import SESSION_MODES, Layout, first_session_mode
from classroom.models import Classroom, Session
from classroom.models.settings import MAX_ROUNDS
from classroom.pages.forms import Row, SettingsForm, errors_shown_on, names_in
from classroom.pages.guards import for_own_class
from classroom.printing.cards import qr_of
from classroom.services import sessions

LISTED = 30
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
        self.add_settings(Session.kinds_of_settings(), [_SHARED, *self._layouts], MAX_ROUNDS)

    @property
    def main(self) -> list[tuple[list[int], list[forms.BoundField]]]:
        return self._merged([each.main for each in self._layouts])

    @property
    def more(self) -> list[tuple[list[int], list[forms.BoundField]]]:
        return self._merged([each.more for each in self._layouts])

    def clean(self) -> dict[str, Any]:
        """What the page was hiding does not count, so it cannot be wrong."""
        if "mode" in self.cleaned_data:
            for hidden in self.fields.keys() - self._shown():
                self.errors.pop(hidden, None)
        return super().clean()

    def options(self) -> dict[str, Any]:
        """The arguments for `sessions.open_session`."""
        return {name: self.cleaned_data[name] for name in self._shown()}

    def _shown(self) -> list[str]:
        layout = SESSION_MODES[self.cleaned_data["mode"]].form
        return names_in("mode", *layout.main, *layout.more)

    def _merged(self, lists: list[Sequence[Row]]) -> list[tuple[list[int], list[forms.BoundField]]]:
        """Each row once, with the places of the ways that show it, in an order that suits all."""
        order, places = TopologicalSorter[Row](), defaultdict(list)
        for place, rows in enumerate(lists):
            for at, row in enumerate(rows):
                order.add(row, *rows[:at])
                places[row].append(place)
        return [(places[row], self.fields_in(row)) for row in order.static_order()]


@for_own_class
def session_list(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = SessionForm(request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            session = sessions.open_session(classroom, **form.options())
            return redirect("session", classroom.id, session.id)
    counted = classroom.sessions.annotate(
        invited=Count("participants"), came=Count("participants__joined_at")
    )
    listed = list(counted.order_by("-created_at")[:LISTED])
    context = {"classroom": classroom, "form": form, "sessions": listed}
    return render(request, "teacher/sessions.html", context)


@require_POST
@for_own_class
def repeat(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """A second click finds the session that the first one opened."""
    last = classroom.sessions.first()
    if last is None:
        return redirect("sessions", classroom.id)
    return redirect("session", classroom.id, (sessions.repeat(last) if last.ended_at else last).id)


@ensure_csrf_cookie
@for_own_class
def one_session(request: HttpRequest, classroom: Classroom, session: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.sessions, id=session)
    context = {
        "classroom": classroom,
        "session": found,
        "help": found.way_to_play.help_for_teacher(found),
        **address.as_shown(),
    }
    return render(request, f"teacher/{'summary' if found.ended_at else 'console'}.html", context)


@ensure_csrf_cookie
@for_own_class
def projector(request: HttpRequest, classroom: Classroom, session: UUID) -> HttpResponse:
    language.speak_to_class(classroom)
    context = {
        "classroom": classroom,
        "session": get_object_or_404(classroom.sessions, id=session),
        "qr": qr_of(address.to("names", classroom.join_code)),
        **address.as_shown(),
    }
    return render(request, "teacher/projector.html", context)
