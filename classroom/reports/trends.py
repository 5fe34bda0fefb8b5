"""Play and accuracy, week by week."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Final

from activities.calculation.results import OVER
from classroom.models import Puzzle
from classroom.models.totals import monday_of
from classroom.reports.scope import Scope, today_in
from classroom.reports.sums import Figures, Sums, figures_of, grouped
from classroom.skill.accuracy import Tally

MOST_WEEKS: Final = 60


@dataclass(frozen=True, slots=True)
class Week(Figures):
    monday: date
    days: int  # On which there was play.
    steps: Tally  # All four operations together.
    puzzles: int
    puzzles_won: int


@dataclass(frozen=True, slots=True)
class Trends:
    threshold: int
    weeks: list[Week]
    days: int  # On which there was play, even before the first of these weeks.


def within(scope: Scope) -> Trends:
    """From the first week with play. A week with none keeps its place, so that a gap shows."""
    threshold = scope.classroom.threshold
    sums: dict[date, list[Sums]] = defaultdict(list)
    for day, row in grouped(scope.fewest_totals(), "day").items():
        sums[monday_of(day)].append(row)
    answered = scope.totals().values_list("day", flat=True).distinct()
    puzzles = [
        (played_at.astimezone(scope.classroom.zone).date(), outcome == Puzzle.Outcome.WON)
        for played_at, outcome in scope.puzzles().filter(OVER).values_list("played_at", "outcome")
    ]
    results = Counter((monday_of(day), is_won) for day, is_won in puzzles)
    days = Counter(map(monday_of, {*answered, *(day for day, _ in puzzles)}))
    weeks = []
    for monday in _mondays(scope, list(days)):
        figures = figures_of(sums[monday], threshold)
        weeks.append(
            Week(
                monday=monday,
                days=days[monday],
                steps=Tally.total_of(figures["operations"].values(), threshold),
                puzzles=results[monday, True] + results[monday, False],
                puzzles_won=results[monday, True],
                **figures,
            )
        )
    return Trends(threshold, weeks, days.total())


def _mondays(scope: Scope, played: list[date]) -> list[date]:
    if not played:
        return []
    last = max(played)
    if scope.is_current:
        this_week = monday_of(today_in(scope.classroom))
        # A class that ended long ago should not be pushed off its own chart.
        last = max(last, min(this_week, last + timedelta(weeks=8)))
    count = min(MOST_WEEKS, (last - min(played)).days // 7 + 1)
    return [last - timedelta(weeks=back) for back in reversed(range(count))]
