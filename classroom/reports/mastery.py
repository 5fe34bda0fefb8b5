"""What the model of each child's facts says of a class: its map, and whom to teach which table."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Final

from classroom.activity import fact_practice
from classroom.models import Assignment
from classroom.reports import reteach
from classroom.reports.facts import MOST_MISSED, Named
from classroom.reports.reteach import EXAMPLES, FACTS_NAMED, Group, LatestAnswer, Member
from classroom.reports.scope import Scope
from classroom.reports.skills import StateCounts
from classroom.skill import focus
from classroom.skill.facts import ALL_FACTS, Fact
from classroom.skill.mastery import Mastery
from games.rules.expression.tree import OPERATORS

_NO_VALUE: Final = "?"


@dataclass(frozen=True, slots=True)
class FactStates:
    fact: Fact
    students: Annotated[StateCounts, "How many are in each state."]


@dataclass(frozen=True, slots=True)
class FactToPractise(FactStates):
    missed_by: Annotated[list[Named], "When they were last asked it."]


@dataclass(frozen=True, slots=True)
class PracticeGroup:
    students: list[Member]
    practice: Annotated[
        dict[str, Any], "Post it to `assignments/`, with `classroom` and `students`."
    ]
    assigned: Annotated[Assignment | None, "Such a drill, still under way."]


@dataclass(frozen=True, slots=True)
class ClassMastery:
    students: Annotated[int, "Those who have answered any fact. Nobody else is counted."]
    facts: Annotated[dict[str, list[FactStates]], "By operator, if any of its facts was asked."]
    to_practise: Annotated[list[FactToPractise], "Up to ten, those missed by the most first."]
    group: Annotated[PracticeGroup | None, "Those who miss the first three, and their drill."]


def of_class(scope: Scope) -> ClassMastery:
    known = {e: k for e in scope.students if (k := scope.knowledge[e.id]).profile.mastery.answers}
    counts = {
        fact: StateCounts.of(each.states[fact] for each in known.values())
        for fact in ALL_FACTS.values()
    }
    missed_by = defaultdict(list)
    for student, knowledge in known.items():
        for fact in knowledge.missed:
            missed_by[fact].append(Named(student.id, student.name))
    hardest = sorted(missed_by, key=lambda fact: -len(missed_by[fact]))[:MOST_MISSED]
    asked = {fact.op for fact, n in counts.items() if n.fluent or n.known or n.learning}
    return ClassMastery(
        len(known),
        {
            op: [FactStates(fact, each) for fact, each in counts.items() if fact.op == op]
            for op in OPERATORS
            if op in asked
        },
        [FactToPractise(fact, counts[fact], missed_by[fact]) for fact in hardest],
        _group_of(scope, (each for fact in hardest[:FACTS_NAMED] for each in missed_by[fact])),
    )


def _group_of(scope: Scope, missers: Iterable[Named]) -> PracticeGroup | None:
    members = [Member(each.id, each.name, None, []) for each in dict.fromkeys(missers)]
    if not members:
        return None
    practice = fact_practice(focus=focus.WEAK_FACTS)
    [group] = reteach.with_drills(scope, [Group("mistake", "", [], practice, members)])
    return PracticeGroup(group.students, practice, group.assigned)


def table_groups(scope: Scope, players: Iterable[Named]) -> list[Group]:
    """One for each table. Those who do not know it come before those who are slow at it."""
    if not (scope.is_current and scope.game in (None, fact_practice().get("game"))):
        return []
    members = defaultdict(list)
    for student in players:
        own = scope.knowledge[student.id]
        for is_slow, tables in ((False, own.tables_not_known), (True, own.slow_tables)):
            for table, facts in tables.items():
                answers = _latest_answers(own.profile.mastery, facts)
                members[table].append(
                    Member(student.id, student.name, None, [], is_slow=is_slow, answers=answers)
                )
    groups = [
        reteach.tables_group(
            fact_practice(focus=focus.TIMES_TABLES, tables=[table]),
            sorted(members[table], key=lambda each: each.is_slow),
            scope.classroom.uses_dots,
        )
        for table in sorted(members)
    ]
    return reteach.with_drills(scope, groups)


def _latest_answers(mastery: Mastery, facts: list[Fact]) -> list[LatestAnswer]:
    """Wrong values say most, so they come first."""
    memories = [(fact, mastery.of(fact)) for fact in facts]
    memories.sort(key=lambda each: (each[1].was_right, each[1].given is None))
    return [
        LatestAnswer(
            f"{fact.question} = {_NO_VALUE if memory.given is None else memory.given}",
            memory.was_right,
            memory.ms,
        )
        for fact, memory in memories[:EXAMPLES]
    ]
