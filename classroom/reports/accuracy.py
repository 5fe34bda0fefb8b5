"""Accuracy for each student and operation."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from classroom.models import Classroom, Session
from classroom.reports.scope import Scope
from classroom.reports.skills import Summary, profiles_of, summary_of
from classroom.reports.sums import Figures, Sums, figures_of, grouped


@dataclass(frozen=True, slots=True)
class StudentAccuracy(Figures):
    id: UUID
    name: str
    level: int
    skill: Summary
    last_played_at: datetime | None


@dataclass(frozen=True, slots=True)
class ClassAccuracy(Figures):
    threshold: int
    students: list[StudentAccuracy]


def within(scope: Scope) -> ClassAccuracy:
    return from_sums(scope, grouped(scope.fewest_totals(), "student"))


def from_sums(scope: Scope, sums: dict[UUID, Sums]) -> ClassAccuracy:
    threshold, profiles = scope.classroom.threshold, profiles_of(scope.students)
    rows = [
        StudentAccuracy(
            id=student.id,
            name=student.name,
            level=student.level,
            skill=summary_of(student, profiles[student.id], scope.classroom),
            last_played_at=sums[student.id]["latest"] if student.id in sums else None,
            **figures_of([sums[student.id]] if student.id in sums else [], threshold),
        )
        for student in scope.students
    ]
    overall = figures_of((sums[row.id] for row in rows if row.id in sums), threshold)
    return ClassAccuracy(threshold=threshold, students=rows, **overall)


def of_class(classroom: Classroom, session: Session | None = None) -> ClassAccuracy:
    return within(Scope(classroom, session=session))
