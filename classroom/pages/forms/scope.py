from typing import Any, Final

from django import forms
from django.http import QueryDict
from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext_lazy as _

from classroom.models import Assignment, Classroom, Session
from classroom.reports.scope import FIRST_DAY, LAST_DAY, PERIODS
from games.models import Game

USUAL_PERIOD: Final = "8_weeks"  # Long enough to judge, and September's troubles have gone.
CHOSEN: Final = "chosen"


def _day_field(label: Any) -> forms.DateField:
    limits = {"type": "date", "min": FIRST_DAY.isoformat(), "max": LAST_DAY.isoformat()}
    return forms.DateField(label=label, required=False, widget=forms.DateInput(limits, "%Y-%m-%d"))


def _dated(work: Assignment | Session) -> str:
    return f"{work} · {date_format(localtime(work.created_at), 'j M')}"


class ScopeForm(forms.Form):
    """Narrows a report. One drill or session is shown whole, unless dates are chosen too."""

    period = forms.ChoiceField(
        label=_("When"), choices=[*PERIODS.items(), (CHOSEN, _("Chosen days"))], required=False
    )
    first_day = _day_field(_("From"))
    last_day = _day_field(_("To"))
    work = forms.ChoiceField(label=_("Drill or session"), required=False)
    game = forms.ChoiceField(
        label=_("Game"), choices=[("", _("Both games")), *Game.Kind.choices], required=False
    )

    def __init__(self, classroom: Classroom, query: QueryDict) -> None:
        given = query.copy()
        given.setdefault("period", "all" if given.get("work") else USUAL_PERIOD)
        super().__init__(given, auto_id="scope_%s")
        work: Any = self.fields["work"]
        work.choices = [
            ("", _("All play")),
            (_("Drills"), [(f"assignment:{e.id}", _dated(e)) for e in classroom.assignments.all()]),
            (_("Sessions"), [(f"session:{e.id}", _dated(e)) for e in classroom.sessions.all()]),
        ]

    def clean(self) -> None:
        given = self.cleaned_data
        first, last = given.get("first_day") or FIRST_DAY, given.get("last_day") or LAST_DAY
        if given.get("period") != CHOSEN:
            return
        if first < FIRST_DAY or last > LAST_DAY:
            self.add_error("first_day", _("That is too far away. Check the year."))
        elif first > last:
            self.add_error("last_day", _("This is before the first day."))

    @property
    def api_query(self) -> str:
        given, query = self.cleaned_data, QueryDict(mutable=True)
        names = ("first_day", "last_day") if given["period"] == CHOSEN else ("period",)
        query.update({name: str(given[name]) for name in (*names, "game") if given[name]})
        if given["work"]:
            kind, id = given["work"].split(":")
            query[kind] = id
        return query.urlencode()
