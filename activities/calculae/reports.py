"""What Calculae adds to the shared reports. Its answers are there already, as evidence."""

from dataclasses import dataclass
from typing import Annotated, Any
from uuid import UUID

from django.db.models import Count, Max, QuerySet

from activities.calculae.models import DailyHandGame, RobotWin
from activities.calculae.names import Mode
from classroom.activity import Reports
from classroom.models import Seat, Student
from classroom.reports.dossier import rows_of
from classroom.reports.parts import part_of
from classroom.reports.progress import StudentProgress
from classroom.reports.scope import Scope
from db.prepared import prepared


@dataclass(frozen=True, slots=True)
class ClassicRecord:
    games: Annotated[int, "Finished games."]
    best: int | None
    latest_is_best: Annotated[bool, "The last game beat every earlier one."]


@part_of(StudentProgress)
@dataclass(frozen=True, slots=True)
class WithClassic:
    classic: ClassicRecord


class CalculaeReports(Reports):
    def add_to_progress(self, progress: StudentProgress, scope: Scope) -> None:
        progress.parts.append(WithClassic(classic_record(scope.students[0])))

    def stored_about(self, seats: QuerySet[Seat]) -> dict[str, Any]:
        return {
            "robots_beaten": rows_of(RobotWin.objects.filter(student__in=seats.values("student"))),
            "hands_of_the_day": rows_of(DailyHandGame.objects.filter(seat__in=seats), "hand__day"),
        }


def best_classic_score(student: UUID) -> int | None:
    return next((score for (score,) in _best_classic_game(student)), None)


@prepared
def _best_classic_game(student: UUID) -> QuerySet[Seat, tuple[int | None]]:
    return _classic_games(student).order_by("-final_score").values_list("final_score")[:1]


def _classic_games(student: UUID) -> QuerySet[Seat]:
    return Seat.objects.filter(student=student, mode=Mode.CLASSIC).exclude(final_score=None)


def classic_record(student: Student) -> ClassicRecord:
    finished = _classic_games(student.id)
    latest: Any = finished.order_by("id").values_list("id", "final_score").last()
    if latest is None:
        return ClassicRecord(0, None, False)
    id, score = latest
    earlier = finished.filter(id__lt=id).aggregate(
        n=Count("id"), best=Max("final_score", default=0)
    )
    return ClassicRecord(earlier["n"] + 1, max(score, earlier["best"]), score > earlier["best"])
