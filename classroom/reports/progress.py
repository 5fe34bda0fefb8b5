"""One student's own progress."""

from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Final
from uuid import UUID

from django.db.models import QuerySet

from activities.calculation import results
from activities.calculation.results import StudentResults
from classroom.models import Attempt, Seat, Student
from classroom.reports import accuracy, trends
from classroom.reports.accuracy import StudentAccuracy
from classroom.reports.scope import Scope
from classroom.reports.skills import FactCell, fact_map, profile_of
from classroom.reports.sums import Calibration
from classroom.reports.trends import Week
from classroom.skill.evidence import RECALL
from classroom.skill.profile import OperationSkill
from games.rules.expression import judge

RECENT_MISSES: Final = 8


@dataclass(frozen=True, slots=True)
class ClassicRecord:
    games: int
    best: int | None
    latest_is_best: bool  # The last game beat every earlier one.


@dataclass(frozen=True, slots=True)
class StudentProgress:
    accuracy: StudentAccuracy
    classic: ClassicRecord
    facts: dict[str, list[FactCell]]
    calculation: StudentResults
    weeks: list[Week]


@dataclass(frozen=True, slots=True)
class Miss:
    written: str
    true_value: Fraction | None
    in_accuracy: bool
    made_at: datetime
    game: UUID
    round: int


@dataclass(frozen=True, slots=True)
class StudentDetail(StudentProgress):
    """What the teacher sees as well."""

    operations: dict[str, OperationSkill]
    calibration: Calibration
    recent_misses: list[Miss]


def of_student(scope: Scope) -> StudentProgress:
    [student] = scope.students
    return StudentProgress(
        accuracy.within(scope).students[0],
        classic_record(student),
        fact_map(student),
        results.within(scope).students[0],
        trends.within(scope).weeks,
    )


def in_detail(scope: Scope) -> StudentDetail:
    [student], own = scope.students, of_student(scope)
    return StudentDetail(
        own.accuracy,
        own.classic,
        own.facts,
        own.calculation,
        own.weeks,
        profile_of(student).operations,
        own.accuracy.calibration,
        _recent_misses(scope.attempts()),
    )


def _recent_misses(attempts: QuerySet[Attempt]) -> list[Miss]:
    """The first wrong step of each wrong first try or check, or else the whole wrong expression."""
    wrong = attempts.filter(outcome=Attempt.Outcome.WRONG).exclude(kind=Attempt.Kind.RETRY)
    misses = []
    for attempt in wrong.order_by("-id").prefetch_related("evidence")[: 3 * RECENT_MISSES]:
        steps = [row for row in attempt.evidence.all() if not row.correct]
        place = attempt.made_at, attempt.game_id, attempt.round
        if steps:
            seen = min(steps, key=lambda row: row.id).observation
            misses.append(Miss(str(seen), seen.question.true_value, seen.kind in RECALL, *place))
        elif attempt.method == "expression":
            worked = judge(attempt.written, attempt.hand, attempt.result).steps
            value = worked[-1].value if worked else None
            misses.append(Miss(f"{attempt.written} = {attempt.result}", value, False, *place))
    return misses[:RECENT_MISSES]


def classic_record(student: Student) -> ClassicRecord:
    seats = student.seats.filter(mode=Seat.Mode.CLASSIC).order_by("id")
    scores = [each for each in seats.values_list("final_score", flat=True) if each is not None]
    latest_is_best = bool(scores) and scores[-1] > max(scores[:-1], default=0)
    return ClassicRecord(len(scores), max(scores, default=None), latest_is_best)
