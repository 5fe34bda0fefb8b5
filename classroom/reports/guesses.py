"""Who seems to be guessing, and which answers were guesses."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated, Final
from uuid import UUID

from django.db.models import F, QuerySet

from classroom.models import Attempt
from classroom.reports.facts import Named
from classroom.reports.scope import Scope, today_in
from classroom.skill.guessing import RUN, is_mostly_guessed

RECENT_DAYS: Final = 7


@dataclass(frozen=True, slots=True)
class Guesser(Named):
    guessed: int
    answered: Annotated[int, "In the games where a quarter or more were guesses."]
    last_day: date


def guessers(scope: Scope) -> list[Guesser]:
    """In a drill or session, or else in the last week of the dates.

    Each game is judged alone, or weeks of honest play would hide it.
    """
    totals = scope.totals().filter(guessed__gte=RUN)
    if not (scope.assignment or scope.session):
        last_day = min(scope.last_day or date.max, today_in(scope.classroom))
        totals = totals.filter(day__gt=last_day - timedelta(days=RECENT_DAYS))
    rows = totals.values_list("student", "guessed", F("rounds") + F("questions"), "day")
    found: dict[UUID, tuple[int, int, date]] = {}
    for student, guessed, answered, day in rows.order_by("day"):
        if is_mostly_guessed(guessed, answered):
            before = found.get(student, (0, 0))
            found[student] = before[0] + guessed, before[1] + answered, day
    return [Guesser(e.id, e.name, *found[e.id]) for e in scope.students if e.id in found]


def without_guessed_facts(attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
    return attempts.exclude(kind=Attempt.Kind.FACT, is_guess=True)
