"""How each number fact went, and the steps that went wrong."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Final
from uuid import UUID

from classroom.reports.scope import Scope
from classroom.skill.accuracy import Tally
from classroom.skill.facts import ALL_FACTS, SIDES, Fact
from games.rules.expression.tree import OPERATORS

MOST_MISSED: Final = 10
_TIMES_FACTS: Final = [fact for fact in ALL_FACTS.values() if fact.op == "*"]
_TABLES: Final = {
    table: [fact for fact in _TIMES_FACTS if table in fact.pair] for table in SIDES["*"]
}


@dataclass(slots=True)
class Recall:
    """One student's facts, counted by key."""

    right: Counter[str] = field(default_factory=Counter)
    missed: Counter[str] = field(default_factory=Counter)
    wrong_steps: list[str] = field(default_factory=list)  # As written, latest first.

    def tally(self, facts: list[Fact], threshold: int) -> Tally:
        right = sum(self.right[fact.key] for fact in facts)
        return Tally(right, right + sum(self.missed[fact.key] for fact in facts), threshold)

    def in_table(self, table: int, threshold: int) -> Tally:
        return self.tally(_TABLES[table], threshold)

    def outside_tables(self, tables: list[int], threshold: int) -> Tally:
        return self.tally([f for f in _TIMES_FACTS if not set(f.pair) & set(tables)], threshold)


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
    facts: dict[str, list[FactFigures]]  # By operator. Only those that were tried.
    tables: dict[int, Tally]
    hardest: list[HardFact]


def recall_within(scope: Scope) -> dict[UUID, Recall]:
    columns = ("student", "facts_right", "facts_missed", "wrong_steps")
    rows = defaultdict(list)
    for student, *lists in scope.totals().order_by("day", "id").values_list(*columns):
        rows[student].append(lists)
    recall = {student.id: Recall() for student in scope.students}
    for student in recall.keys() & rows.keys():
        right, missed, wrong = (
            "".join(each).splitlines() for each in zip(*rows[student], strict=True)
        )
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
        if (tally := everyone.tally([fact], threshold)).total
    ]
    missed = sorted((each for each in tried if everyone.missed[each.fact.key]), key=_hardness)
    return HeatMaps(
        threshold,
        {op: [each for each in tried if each.fact.op == op] for op in OPERATORS},
        {table: everyone.in_table(table, threshold) for table in _TABLES},
        [
            HardFact(each.fact, each.tally, _missed_by(each.fact, scope, recall))
            for each in missed[:MOST_MISSED]
        ],
    )


def _hardness(each: FactFigures) -> float:
    """Its accuracy with a few right answers added, so that one miss in one try does not lead."""
    return (each.tally.correct + 4) / (each.tally.total + 4)


def _missed_by(fact: Fact, scope: Scope, recall: dict[UUID, Recall]) -> list[Named]:
    """Those who missed it in a quarter of their tries or more, or else all who missed it."""
    missed = [each for each in scope.students if recall[each.id].missed[fact.key]]
    often = [
        each
        for each in missed
        if 3 * recall[each.id].missed[fact.key] >= recall[each.id].right[fact.key]
    ]
    return [Named(each.id, each.name) for each in often or missed]
