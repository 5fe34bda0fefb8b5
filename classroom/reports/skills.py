"""What a student's profile says: their rating, their habits and their facts."""

from dataclasses import dataclass
from typing import Final, Literal

from django.utils.translation import gettext

from classroom.models import Classroom, Skill, Student
from classroom.skill import mistakes
from classroom.skill.facts import ALL_FACTS, Fact
from classroom.skill.levels import LEVELS
from classroom.skill.profile import FactSkill, Profile
from classroom.skill.promotion import earned_level

EXAMPLES: Final = 4

FactStatus = Literal["not_seen", "met", "practising", "known"]


@dataclass(frozen=True, slots=True)
class Habit:
    kind: str
    name: str
    count: int
    examples: list[str]


@dataclass(frozen=True, slots=True)
class Summary:
    rating: float | None
    ready_to_move_up: bool
    mistakes: list[Habit]


@dataclass(frozen=True, slots=True)
class FactCell:
    fact: Fact
    status: FactStatus
    correct: int = 0
    total: int = 0


def profile_of(student: Student) -> Profile:
    try:
        return student.skill.profile
    except Skill.DoesNotExist:
        return Profile()


def summary_of(student: Student, classroom: Classroom) -> Summary:
    profile = profile_of(student)
    earned = earned_level(profile, student.level, classroom.threshold)
    return Summary(
        rating=profile.rating.mean if profile.rating else None,
        ready_to_move_up=earned > student.bounds_in(classroom).ceiling,
        mistakes=[
            Habit(kind, gettext(mistakes.NAMES[kind]), len(examples), examples[:EXAMPLES])
            for kind, examples in profile.habits().items()
        ],
    )


def facts_known(student: Student) -> int:
    return sum(skill.streak > 0 for skill in profile_of(student).facts.values())


def fact_map(student: Student) -> dict[str, list[FactCell]]:
    """By operator: the facts of the lowest level that covers all that they have been asked."""
    seen = profile_of(student).facts
    asked = {ALL_FACTS[key] for key, skill in seen.items() if skill.total or skill.due}
    taught = next(
        set(level.facts)
        for level in LEVELS.values()
        if level.number >= student.level and asked.issubset(level.facts)
    )
    cells: dict[str, list[FactCell]] = {}
    for key, fact in ALL_FACTS.items():
        if fact in taught:
            cells.setdefault(fact.op, []).append(_cell(fact, seen.get(key)))
    return cells


def _cell(fact: Fact, skill: FactSkill | None) -> FactCell:
    if skill is None:
        return FactCell(fact, "not_seen")
    if skill.streak:
        return FactCell(fact, "known", skill.correct, skill.total)
    return FactCell(fact, "met" if skill.due is None else "practising", skill.correct, skill.total)
