"""Totals added together, by student, by week or in all."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Final

from django.db.models import Aggregate, Max, QuerySet, Sum

from classroom.models.totals import TALLIED
from classroom.skill.accuracy import Tally
from classroom.skill.evidence import Kind
from games.rules.expression.tree import OPERATORS

_COLUMNS: Final = (
    *("rounds", "solved", "hinted", "right_passes", "missed_passes"),
    *("rated", "rated_solved", "predicted", "levels"),
    *(f"{name}_{part}" for name in TALLIED.values() for part in ("right", "tried")),
)


@dataclass(frozen=True, slots=True)
class Calibration:
    """Over rated rounds: how many successes the ratings predicted, and how many came."""

    rounds: int
    predicted: float
    observed: int


@dataclass(frozen=True, slots=True)
class Figures:
    rounds: int
    solved: int
    hinted: int
    right_passes: int  # There was no way to make the Result.
    missed_passes: int
    operations: dict[str, Tally]
    claims: Tally
    calibration: Calibration
    mean_level: float | None  # Of the rated rounds.


Sums = dict[str, Any]


def grouped(parts: Iterable[QuerySet[Any]], key: str, **texts: Aggregate) -> dict[Any, Sums]:
    """For each value of the key: its sums, its `latest` round, and any texts joined."""
    added = {f"sum_{column}": Sum(column) for column in _COLUMNS} | texts
    groups: dict[Any, Sums] = {}
    for part in parts:
        for row in part.values(key).annotate(latest=Max("last_round_at"), **added):
            if earlier := groups.get(row[key]):
                row |= {name: earlier[name] + row[name] for name in added}
                row["latest"] = row["latest"] or earlier["latest"]
            groups[row[key]] = row
    return groups


def figures_of(rows: Iterable[Sums], threshold: int) -> dict[str, Any]:
    """The fields of `Figures` for these rows together."""
    listed = list(rows)
    sums = {name: sum(row[f"sum_{name}"] for row in listed) for name in _COLUMNS}
    tallies = {
        key: Tally(sums[f"{name}_right"], sums[f"{name}_tried"], threshold)
        for key, name in TALLIED.items()
    }
    return {
        **{name: sums[name] for name in _COLUMNS[:5]},
        "operations": {op: tallies[op] for op in OPERATORS},
        "claims": tallies[Kind.CLAIM],
        "calibration": Calibration(sums["rated"], sums["predicted"], sums["rated_solved"]),
        "mean_level": sums["levels"] / sums["rated"] if sums["rated"] else None,
    }
