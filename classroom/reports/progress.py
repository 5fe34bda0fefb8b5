"""One student's own progress."""

from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction
from typing import Annotated, Final
from uuid import UUID

from django.db.models import F, Q, QuerySet

from classroom.activity import ACTIVITIES
from classroom.models import Attempt
from classroom.reports import accuracy, trends
from classroom.reports.accuracy import Calibration, StudentAccuracy
from classroom.reports.guesses import without_guessed_facts
from classroom.reports.scope import Scope
from classroom.reports.skills import FactCell, fact_map, profile_of
from classroom.reports.trends import Week
from classroom.skill.evidence import RECALL
from classroom.skill.profile import OperationSkill
from games.rules.expression import judge

RECENT_MISSES: Final = 8
GAMES_SEARCHED: Final = 30


@dataclass(frozen=True, slots=True)
class StudentProgress:
    accuracy: StudentAccuracy
    facts: Annotated[dict[str, list[FactCell]], "By operator."]
    weeks: list[Week]
    parts: list[object] = field(default_factory=list, kw_only=True)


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
    [student], [figures] = scope.students, accuracy.within(scope).students
    progress = StudentProgress(figures, fact_map(student), trends.within(scope).weeks)
    for activity in ACTIVITIES.values():
        activity.reports.add_to_progress(progress, scope)
    return progress


def in_detail(scope: Scope) -> StudentDetail:
    [student], own = scope.students, of_student(scope)
    return StudentDetail(
        own.accuracy,
        own.facts,
        own.weeks,
        profile_of(student).operations,
        own.accuracy.calibration,
        _recent_misses(without_guessed_facts(_in_latest_games_with_a_miss(scope))),
        parts=own.parts,
    )


def _in_latest_games_with_a_miss(scope: Scope) -> QuerySet[Attempt]:
    """A year's answers lie all over the disk, and only the last few are wanted."""
    has_one = Q(rounds__gt=F("solved")) | Q(questions__gt=F("recalled")) | ~Q(wrong_steps="")
    latest = scope.totals().filter(has_one).order_by("-day", "-id")[:GAMES_SEARCHED]
    return scope.attempts().filter(seat__game__in=list(latest.values_list("game", flat=True)))


def _recent_misses(attempts: QuerySet[Attempt]) -> list[Miss]:
    """The first wrong step of each wrong first try or check, or else the whole wrong expression."""
    wrong = attempts.filter(outcome=Attempt.Outcome.WRONG).exclude(kind=Attempt.Kind.RETRY)
    misses = []
    for attempt in wrong.order_by("-id").prefetch_related("seat")[: 3 * RECENT_MISSES]:
        steps = [seen for seen in attempt.observations if not seen.is_right]
        place = attempt.made_at, attempt.seat.game_id, attempt.round
        if steps:
            seen = steps[0]
            misses.append(Miss(str(seen), seen.question.true_value, seen.kind in RECALL, *place))
        elif attempt.method == "expression":
            worked = judge(attempt.written, attempt.hand, attempt.result).steps
            value = worked[-1].value if worked else None
            misses.append(Miss(f"{attempt.written} = {attempt.result}", value, False, *place))
    return misses[:RECENT_MISSES]
