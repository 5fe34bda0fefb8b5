"""How each number fact went, and the steps that went wrong."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from typing import Annotated, Final
from uuid import UUID

from classroom.models import Assignment
from classroom.reports.accuracy import Joined, Sums, grouped
from classroom.reports.scope import Scope
from classroom.skill.accuracy import ENOUGH, Tally
from classroom.skill.facts import ALL_FACTS, Fact
from classroom.skill.focus import TABLES
from games.rules.expression.tree import OPERATORS

MOST_MISSED: Final = 10
MOST_TABLES: Final = 3  # With more than this weak, the trouble is multiplying itself.
SOUND_MARGIN: Final = 5  # Points under the threshold, for the other tables together.
LISTS: Final = {
    f"all_{name}": Joined(name, oldest_first="day, id")
    for name in ("facts_right", "facts_missed", "wrong_steps")
}


@dataclass(slots=True)
class Recall:
    """One student's facts, counted by key."""

    right: Counter[str] = field(default_factory=Counter)
    missed: Counter[str] = field(default_factory=Counter)
    wrong_steps: list[str] = field(default_factory=list)  # As written, latest first.

    def tally(self, keys: Collection[str], threshold: int) -> Tally:
        right = sum(self.right.get(key, 0) for key in keys)
        missed = sum(self.missed.get(key, 0) for key in keys)
        return Tally(right, right + missed, threshold)

    def in_tables(
        self, tables: Iterable[int], threshold: int, without: Iterable[int] = ()
    ) -> Tally:
        return self.tally(_keys_in(tuple(tables), tuple(without)), threshold)

    def often_misses(self, key: str) -> bool:
        """For a fact that was missed: in a quarter of its tries or more."""
        return 3 * self.missed[key] >= self.right[key]

    def weak_tables(self, threshold: int) -> tuple[int, ...]:
        """The fewest tables that explain the misses, if the other products are sound.

        7 × 8 is in two tables, so a table that looks weak may owe it all to another.
        """

        def is_weak(table: int, without: Iterable[int] = ()) -> bool:
            return self.in_tables([table], threshold, without).standing == "weak"

        def misses(tables: Iterable[int]) -> int:
            tally = self.in_tables(tables, threshold)
            return tally.total - tally.correct

        def explains(tables: tuple[int, ...]) -> bool:
            rest = self.in_tables(TABLES, threshold, tables)
            return (
                rest.total >= ENOUGH
                and 100 * rest.correct >= (threshold - SOUND_MARGIN) * rest.total
                and not any(is_weak(table, tables) for table in flagged)
            )

        flagged = sorted(filter(is_weak, TABLES), key=lambda table: -misses([table]))
        for size in range(1, MOST_TABLES + 1):
            if found := list(filter(explains, combinations(flagged[: MOST_TABLES + 2], size))):
                return tuple(sorted(max(found, key=misses)))
        return ()


@lru_cache(4096)
def _keys_in(tables: tuple[int, ...], without: tuple[int, ...]) -> list[str]:
    return [
        key
        for key, fact in ALL_FACTS.items()
        if fact.op == "*" and set(fact.pair) & set(tables) and not set(fact.pair) & set(without)
    ]


@dataclass(frozen=True, slots=True)
class Named:
    id: UUID
    name: str


@dataclass(frozen=True, slots=True)
class FactFigures:
    fact: Fact
    tally: Tally


@dataclass(frozen=True, slots=True)
class HardFact(FactFigures):
    missed_by: list[Named]


@dataclass(frozen=True, slots=True)
class HeatMaps:
    threshold: int
    facts: Annotated[dict[str, list[FactFigures]], "By operator: those that were tried."]
    tables: Annotated[dict[int, Tally], "Times tables 2 to 12."]
    weak_tables: Annotated[tuple[int, ...], "Up to three that explain the missed products."]
    hardest: list[HardFact]
    has_practice: Annotated[
        list[UUID], "Of those who miss the three hardest, any with such a drill still to do."
    ] = field(default_factory=list)
    assigned: Annotated[Assignment | None, "Their drill, if they have all been set one."] = None


def recall_within(scope: Scope) -> dict[UUID, Recall]:
    return recall_from(scope, grouped(scope.fewest_totals(), "student", **LISTS))


def recall_from(scope: Scope, sums: dict[UUID, Sums]) -> dict[UUID, Recall]:
    """From sums by student that include `LISTS`."""
    recall = {student.id: Recall() for student in scope.students}
    for student in recall.keys() & sums.keys():
        right, missed, wrong = (sums[student][name].splitlines() for name in LISTS)
        recall[student] = Recall(Counter(right), Counter(missed), wrong[::-1])
    return recall


def within(scope: Scope) -> HeatMaps:
    threshold, recall, everyone = scope.classroom.threshold, recall_within(scope), Recall()
    for own in recall.values():
        everyone.right.update(own.right)
        everyone.missed.update(own.missed)
    tried = [
        FactFigures(fact, tally)
        for fact in ALL_FACTS.values()
        if (tally := everyone.tally([fact.key], threshold)).total
    ]
    missed = [each for each in tried if everyone.missed[each.fact.key]]
    missed.sort(key=_spare_misses, reverse=True)
    return HeatMaps(
        threshold,
        {op: [each for each in tried if each.fact.op == op] for op in OPERATORS},
        {table: everyone.in_tables([table], threshold) for table in TABLES},
        everyone.weak_tables(threshold),
        [
            HardFact(each.fact, each.tally, _missed_by(each.fact, scope, recall))
            for each in missed[:MOST_MISSED]
        ],
    )


def _spare_misses(each: FactFigures) -> float:
    """How many more misses than the threshold allows, so that one miss in one try does not lead."""
    return each.tally.total * each.tally.threshold / 100 - each.tally.correct


def _missed_by(fact: Fact, scope: Scope, recall: dict[UUID, Recall]) -> list[Named]:
    """Those who often miss it, or else all who missed it."""
    missed = [each for each in scope.students if recall[each.id].missed[fact.key]]
    often = [each for each in missed if recall[each.id].often_misses(fact.key)]
    return [Named(each.id, each.name) for each in often or missed]
