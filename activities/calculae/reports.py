"""What Calculae adds to the shared reports. Its answers are there already, as evidence."""

from dataclasses import dataclass
from typing import Annotated

from activities.calculae.names import Mode
from classroom.activity import Reports
from classroom.models import Student
from classroom.reports.parts import part_of
from classroom.reports.progress import StudentProgress
from classroom.reports.scope import Scope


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


def classic_record(student: Student) -> ClassicRecord:
    seats = student.seats.filter(mode=Mode.CLASSIC).order_by("id")
    scores = [each for each in seats.values_list("final_score", flat=True) if each is not None]
    latest_is_best = bool(scores) and scores[-1] > max(scores[:-1], default=0)
    return ClassicRecord(len(scores), max(scores, default=None), latest_is_best)
