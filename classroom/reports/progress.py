"""One student's own progress."""

from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Final

from django.db.models import Count, QuerySet, Sum

from classroom.models import Attempt, Enrolment, Seat, Student
from classroom.reports import accuracy
from classroom.reports.accuracy import SOLVED, StudentAccuracy
from classroom.reports.puzzles import results
from classroom.reports.puzzles.results import StudentResults
from classroom.reports.skills import FactCell, fact_map, profile_of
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


@dataclass(frozen=True, slots=True)
class Miss:
    written: str
    true_value: Fraction | None
    made_at: datetime
    in_accuracy: bool


@dataclass(frozen=True, slots=True)
class Calibration:
    """Over rated rounds: how many successes the ratings predicted, and how many came."""

    rounds: int
    predicted: float
    observed: int


@dataclass(frozen=True, slots=True)
class StudentDetail(StudentProgress):
    """What the teacher sees as well."""

    operations: dict[str, OperationSkill]
    calibration: Calibration
    recent_misses: list[Miss]


def of_student(enrolment: Enrolment) -> StudentProgress:
    student = enrolment.student
    return StudentProgress(
        accuracy.of_student(enrolment),
        classic_record(student),
        fact_map(student),
        results.of_student(enrolment),
    )


def in_detail(enrolment: Enrolment) -> StudentDetail:
    own = of_student(enrolment)
    attempts = enrolment.student.attempts.filter(classroom=enrolment.classroom)
    rated = attempts.filter(predicted__isnull=False).aggregate(
        rounds=Count("id"),
        expected=Sum("predicted", default=0.0),
        observed=Count("id", filter=SOLVED),
    )
    return StudentDetail(
        own.accuracy,
        own.classic,
        own.facts,
        own.calculation,
        profile_of(enrolment.student).operations,
        Calibration(rated["rounds"], rated["expected"], rated["observed"]),
        _recent_misses(attempts),
    )


def _recent_misses(attempts: QuerySet[Attempt]) -> list[Miss]:
    """The first wrong step of each wrong first try or check, or else the whole wrong expression."""
    wrong = attempts.filter(outcome=Attempt.Outcome.WRONG).exclude(kind=Attempt.Kind.RETRY)
    misses = []
    for attempt in wrong.order_by("-id").prefetch_related("evidence")[: 3 * RECENT_MISSES]:
        steps = [row for row in attempt.evidence.all() if not row.correct]
        if steps:
            seen = min(steps, key=lambda row: row.id).observation
            misses.append(
                Miss(str(seen), seen.question.true_value, attempt.made_at, seen.kind in RECALL)
            )
        elif attempt.method == "expression":
            worked = judge(attempt.written, attempt.hand, attempt.result).steps
            value = worked[-1].value if worked else None
            misses.append(
                Miss(f"{attempt.written} = {attempt.result}", value, attempt.made_at, False)
            )
    return misses[:RECENT_MISSES]


def classic_record(student: Student) -> ClassicRecord:
    seats = student.seats.filter(mode=Seat.Mode.CLASSIC).order_by("id")
    scores = [each for each in seats.values_list("final_score", flat=True) if each is not None]
    latest_is_best = bool(scores) and scores[-1] > max(scores[:-1], default=0)
    return ClassicRecord(len(scores), max(scores, default=None), latest_is_best)
