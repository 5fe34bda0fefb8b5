"""What a student's profile says: their rating, their habits and their facts."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Final, Literal
from uuid import UUID

from django.db.models import TextField
from django.db.models.functions import Cast
from django.utils.translation import gettext

from classroom.models import Classroom, Skill, Student
from classroom.skill import mistakes, times_tables
from classroom.skill.facts import ALL_FACTS, Fact
from classroom.skill.levels import LEVELS
from classroom.skill.mastery import State
from classroom.skill.profile import FactSkill, Profile
from classroom.skill.promotion import earned_level
from games.rules.encoding import from_json_text
from games.rules.expression.tree import OPERATORS

EXAMPLES: Final = 4

FactStatus = Literal["not_seen", "met", "practising", "known"]


@dataclass(frozen=True, slots=True)
class Habit:
    kind: str
    name: str
    count: int
    examples: Annotated[list[str], "Their own steps."]


@dataclass(frozen=True, slots=True)
class StateCounts:
    fluent: int = 0
    known: Annotated[int, "And not yet fluent."] = 0
    learning: int = 0
    likely: Annotated[int, "Never asked, and inferred from other facts."] = 0
    not_met: int = 0

    @classmethod
    def of(cls, states: Iterable[State]) -> "StateCounts":
        return cls(**Counter[str](states))


@dataclass(frozen=True)
class Knowledge:
    """A student's profile, with what several parts of a report need worked out once."""

    profile: Profile
    # Of their level. A placement also asks beyond it, and those misses are no cause for help.
    operators: str = OPERATORS
    is_untimed: bool = False

    @cached_property
    def states(self) -> dict[Fact, State]:
        return self.profile.mastery.states()

    @property
    def counts(self) -> StateCounts:
        return StateCounts.of(self.states.values())

    @property
    def missed(self) -> list[Fact]:
        """When last asked, the most often missed first."""
        of = self.profile.mastery.of
        taught = (fact for fact in self.profile.mastery.missed() if fact.op in self.operators)
        return sorted(taught, key=lambda f: of(f).right - of(f).asked)

    @property
    def tables_not_known(self) -> dict[int, list[Fact]]:
        if "*" not in self.operators:
            return {}
        return times_tables.not_known(self.profile.mastery, self.states)

    @property
    def slow_tables(self) -> dict[int, list[Fact]]:
        if self.is_untimed or not self.profile.questions or "*" not in self.operators:
            return {}
        return times_tables.slow(self.profile.mastery, self.states, self.profile.quick_ms)


@dataclass(frozen=True, slots=True)
class Summary:
    rating: Annotated[float | None, "On the scale of deal difficulty."]
    ready_to_move_up: Annotated[bool, "Held back only by the ceiling."]
    mistakes: Annotated[list[Habit], "Kinds that recur beyond chance."]
    facts: Annotated[StateCounts, "How many of all the facts are in each state now."]


@dataclass(frozen=True, slots=True)
class FactCell:
    fact: Fact
    status: FactStatus
    correct: int = 0
    total: int = 0
    state: Annotated[State, "From every activity. `status` and the counts are from rounds."] = (
        "not_met"
    )


@dataclass(frozen=True, slots=True)
class FactMastery:
    fact: Fact
    chance: Annotated[float, "From 0 to 1, that they know it."]
    asked: Annotated[int, "Answers in any activity, without guesses."]
    state: State


@dataclass(frozen=True, slots=True)
class MasteryMap:
    facts: Annotated[list[FactMastery], "All of them, whatever the student's level."]


def profile_of(student: Student | UUID) -> Profile:
    stored = Skill.read(student if isinstance(student, UUID) else student.id)
    return stored[0] if stored else Profile()


def profiles_of(students: list[Student]) -> dict[UUID, Profile]:
    """In one query, for a whole class."""
    skills = Skill.objects.filter(student__in=students)
    texts = dict(skills.values_list("student", Cast("stored", TextField())))
    return {each.id: from_json_text(texts.get(each.id, "{}"), Profile) for each in students}


def rating_of(student: Student) -> float:
    return _rating(student, profile_of(student))


def ratings_of(students: list[Student]) -> list[float]:
    profiles = profiles_of(students)
    return [_rating(each, profiles[each.id]) for each in students]


def _rating(student: Student, profile: Profile) -> float:
    return profile.rating_at(LEVELS[student.level]).mean


def summary_of(student: Student, knowledge: Knowledge, classroom: Classroom) -> Summary:
    profile = knowledge.profile
    earned = earned_level(profile, student.level, classroom.threshold)
    return Summary(
        rating=profile.rating.mean if profile.rating else None,
        ready_to_move_up=earned > student.bounds_in(classroom).ceiling,
        mistakes=[
            Habit(kind, gettext(mistakes.NAMES[kind]), len(examples), examples[:EXAMPLES])
            for kind, examples in profile.habits().items()
        ],
        facts=knowledge.counts,
    )


def facts_known(student: Student) -> int:
    states = profile_of(student).mastery.states().values()
    return sum(state in ("fluent", "known") for state in states)


def mastery_of(student: Student) -> MasteryMap:
    mastery = profile_of(student).mastery
    states = mastery.states()
    return MasteryMap(
        [
            FactMastery(fact, round(chance, 4), mastery.of(fact).asked, states[fact])
            for fact, chance in mastery.stated_chances().items()
        ]
    )


def fact_map(student: Student) -> dict[str, list[FactCell]]:
    """By operator: the facts of the student's level, or of a higher one if they were asked them."""
    profile = profile_of(student)
    seen, states = profile.facts, profile.mastery.states()
    asked = [ALL_FACTS[key] for key, skill in seen.items() if skill.total or skill.due]
    asked += [ALL_FACTS[key] for key in profile.mastery.facts]
    levels = [level for level in LEVELS.values() if level.number >= student.level]
    cells = {}
    for op in OPERATORS:
        own = {fact for fact in asked if fact.op == op}
        covering = next(level for level in levels if own.issubset(level.facts))
        if facts := [fact for fact in covering.facts if fact.op == op]:
            cells[op] = [replace(_cell(f, seen.get(f.key)), state=states[f]) for f in facts]
    return cells


def _cell(fact: Fact, skill: FactSkill | None) -> FactCell:
    if skill is None:
        return FactCell(fact, "not_seen")
    if skill.is_known:
        return FactCell(fact, "known", skill.correct, skill.total)
    return FactCell(fact, "met" if skill.due is None else "practising", skill.correct, skill.total)
