"""One student's own progress."""

from dataclasses import dataclass

from classroom.models import Enrolment, Seat, Student
from classroom.reports import accuracy
from classroom.reports.accuracy import StudentAccuracy


@dataclass(frozen=True, slots=True)
class ClassicRecord:
    games: int
    best: int | None
    latest_is_best: bool  # The last game beat every earlier one.


@dataclass(frozen=True, slots=True)
class StudentProgress:
    accuracy: StudentAccuracy
    classic: ClassicRecord


def of_student(enrolment: Enrolment) -> StudentProgress:
    return StudentProgress(accuracy.of_student(enrolment), classic_record(enrolment.student))


def classic_record(student: Student) -> ClassicRecord:
    seats = student.seats.filter(mode=Seat.Mode.CLASSIC).order_by("id")
    scores = [each for each in seats.values_list("final_score", flat=True) if each is not None]
    latest_is_best = bool(scores) and scores[-1] > max(scores[:-1], default=0)
    return ClassicRecord(len(scores), max(scores, default=None), latest_is_best)
