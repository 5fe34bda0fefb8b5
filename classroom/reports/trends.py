"""Play and accuracy, week by week."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import chain
from typing import Annotated, Final, NamedTuple

from classroom.activity import ACTIVITIES
from classroom.models.totals import monday_of
from classroom.reports.accuracy import Figures, Sums, figures_of, grouped
from classroom.reports.scope import Scope, today_in
from classroom.skill.accuracy import Tally

MOST_WEEKS: Final = 60


class Wins(NamedTuple):
    """Of an activity whose games are won or lost as a whole."""

    played: int = 0
    won: int = 0


@dataclass(frozen=True, slots=True)
class Week(Figures):
    monday: date
    days: Annotated[int, "On which there was play."]
    steps: Annotated[Tally, "All four operations together."]
    mean_level: Annotated[float | None, "Of the rated rounds."]
    wins: dict[str, Wins]  # By activity.
    parts: list[object] = field(default_factory=list, kw_only=True)


@dataclass(frozen=True, slots=True)
class Trends:
    threshold: int
    weeks: list[Week]
    days: int  # On which there was play, even before the first of these weeks.
    wins: dict[str, Wins]  # By activity, and also from before them.


def within(scope: Scope) -> Trends:
    """From the first week with play. A week with none keeps its place, so that a gap shows."""
    threshold = scope.classroom.threshold
    sums: dict[date, list[Sums]] = defaultdict(list)
    for day, row in grouped(scope.fewest_totals(), "day").items():
        sums[monday_of(day)].append(row)
    answered = scope.totals().values_list("day", flat=True).distinct()
    games = {key: each.reports.finished_games(scope) for key, each in ACTIVITIES.items()}
    by_week = defaultdict(list)
    for key, finished in games.items():
        for ended in finished:
            by_week[key, monday_of(ended[0])].append(ended)
    days = Counter(map(monday_of, {*answered, *(day for day, *_ in chain(*games.values()))}))
    weeks = []
    for monday in _mondays(scope, list(days)):
        figures = figures_of(sums[monday], threshold)
        rated, levels = figures["calibration"].rounds, sum(e["sum_levels"] for e in sums[monday])
        week = Week(
            monday=monday,
            days=days[monday],
            steps=Tally.total_of(figures["operations"].values(), threshold),
            mean_level=levels / rated if rated else None,
            wins={key: _wins(by_week[key, monday]) for key in games},
            **figures,
        )
        for activity in ACTIVITIES.values():
            activity.reports.add_to_week(week)
        weeks.append(week)
    wins = {key: _wins(each) for key, each in games.items()}
    return Trends(threshold, weeks, days.total(), wins)


def _wins(days: list[tuple[date, int, int]]) -> Wins:
    return Wins(sum(played for _, played, _ in days), sum(won for _, _, won in days))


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
