"""What the class's dashboard and a student's page share: their tabs, and what narrows them."""

from contextlib import suppress
from typing import Any, Final

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, QueryDict
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from classroom import signs
from classroom.activity import activity_choices
from classroom.models import Assignment, Classroom, Session
from classroom.pages.forms import CHOSEN_DAYS, DatesForm
from classroom.reports.scope import PERIODS

USUAL_PERIOD: Final = "8_weeks"  # Long enough to judge, and September's troubles have gone.
_SHARED: Final = {"overview": _("Overview"), "facts": _("Facts"), "trends": _("Trends")}
CLASS_TABS: Final = {**_SHARED, "levels": _("Levels")}
STUDENT_TABS: Final = {**_SHARED, "games": _("Games")}

MOST_LISTED: Final = 200  # Drills, and sessions: about a school year's.


def _dated(work: Assignment | Session) -> str:
    start = work.starts_at if isinstance(work, Assignment) else work.created_at
    # Translators: a date, in the letters of Django's date filter.
    day = date_format(localtime(start), gettext("j M"))
    return f"{work} {signs.separator()} {day}"


def _work_choices(kind: str, rows: QuerySet[Any], chosen: str) -> list[tuple[str, str]]:
    """The latest, and an older one if the address names it."""
    listed = list(rows[:MOST_LISTED])
    with suppress(ValidationError):  # It names the other kind, or nothing.
        listed += rows.filter(id=chosen.removeprefix(f"{kind}:"))
    return list({f"{kind}:{each.id}": _dated(each) for each in listed}.items())


def _games() -> list[tuple[str, StrOrPromise]]:
    return [("", _("All games")), *activity_choices()]


class ScopeForm(DatesForm):
    """Narrows a report. One drill or session is shown whole, unless dates are chosen too."""

    work = forms.ChoiceField(label=_("Drill or session"), required=False)
    game = forms.ChoiceField(label=_("Game"), choices=_games, required=False)
    usual_period = PERIODS[USUAL_PERIOD]

    def __init__(self, classroom: Classroom, query: QueryDict) -> None:
        given = query.copy()
        given.setdefault("period", "all" if given.get("work") else USUAL_PERIOD)
        super().__init__(given, auto_id="scope_%s")
        self.classroom = classroom
        work: Any = self.fields["work"]
        chosen = str(given.get("work", ""))
        opened = classroom.assignments.exclude(opens_at__gt=timezone.now())
        work.choices = [
            ("", _("All play")),
            (_("Drills"), _work_choices("assignment", opened, chosen)),
            (_("Sessions"), _work_choices("session", classroom.sessions.all(), chosen)),
        ]

    @property
    def is_narrowed(self) -> bool:
        """Also true of a form with errors. In both cases the page must not fold it away."""
        if not self.is_valid():
            return True
        given = self.cleaned_data
        return bool(given["work"] or given["game"] or given["period"] != USUAL_PERIOD)

    @property
    def api_query(self) -> str:
        given, query = self.cleaned_data, QueryDict(mutable=True)
        names = ("first_day", "last_day") if given["period"] == CHOSEN_DAYS else ("period",)
        query.update({name: str(given[name]) for name in (*names, "game") if given[name]})
        if given["work"]:
            kind, id = given["work"].split(":")
            query[kind] = id
        return query.urlencode()


def report_context(
    request: HttpRequest, classroom: Classroom, tabs: dict[str, Any]
) -> dict[str, Any]:
    tab = request.GET.get("tab")
    return {
        "classroom": classroom,
        "tabs": tabs,
        "tab": tab if tab in tabs else "overview",
        "scope": ScopeForm(classroom, request.GET),
    }
