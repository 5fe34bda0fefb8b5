"""Accuracy for each student and operation, counted from the evidence."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Count, Max, Q, QuerySet

from classroom.models import Assignment, Attempt, Classroom, Enrolment, Evidence, Session, Student
from classroom.reports import roll
from classroom.reports.skills import Summary, summary_of
from classroom.skill.accuracy import Tally
from classroom.skill.evidence import RECALL, Kind
from games.rules.expression.tree import OPERATORS

SOLVED = Q(outcome=Attempt.Outcome.CORRECT, hints=0)


@dataclass(frozen=True, slots=True)
class StudentAccuracy:
    id: UUID
    name: str
    level: int
    operations: dict[str, Tally]
    claims: Tally
    skill: Summary
    rounds: int = 0
    solved: int = 0
    hinted: int = 0
    right_passes: int = 0  # There was no way to make the Result.
    missed_passes: int = 0
    last_played_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class ClassAccuracy:
    threshold: int
    operations: dict[str, Tally]
    students: list[StudentAccuracy]


def of_class(
    classroom: Classroom, assignment: Assignment | None = None, session: Session | None = None
) -> ClassAccuracy:
    students = Student.objects.filter(enrolments__classroom=classroom)
    attempts = classroom.attempts.all()
    if assignment:
        students = students.filter(work__assignment=assignment)
        attempts = attempts.filter(assignment=assignment)
    if session:
        students = students.filter(
            id__in=session.participants.exclude(joined_at=None).values("student")
        )
        attempts = attempts.filter(session=session)
    rows = _count(students.select_related("skill"), attempts, classroom)
    overall = {
        op: Tally.total_of((row.operations[op] for row in rows), classroom.threshold)
        for op in OPERATORS
    }
    return ClassAccuracy(classroom.threshold, overall, rows)


def of_student(enrolment: Enrolment) -> StudentAccuracy:
    student, classroom = enrolment.student, enrolment.classroom
    return _count([student], student.attempts.filter(classroom=classroom), classroom)[0]


def _count(
    students: Iterable[Student], attempts: QuerySet[Attempt], classroom: Classroom
) -> list[StudentAccuracy]:
    rounds, steps = _count_rounds(attempts), _count_steps(attempts, classroom.threshold)
    return [
        StudentAccuracy(
            id=student.id,
            name=student.name,
            level=student.level,
            operations={op: steps[student.id, op] for op in OPERATORS},
            claims=steps[student.id, Kind.CLAIM],
            skill=summary_of(student, classroom),
            **rounds.get(student.id, {}),
        )
        for student in roll.in_order(students)
    ]


def _count_rounds(attempts: QuerySet[Attempt]) -> dict[UUID, dict[str, Any]]:
    passed = Q(outcome=Attempt.Outcome.PASSED)
    rows: Iterable[Any] = (
        attempts.filter(kind=Attempt.Kind.ROUND)
        .values("student")
        .annotate(
            rounds=Count("id"),
            solved=Count("id", filter=SOLVED),
            hinted=Count("id", filter=Q(hints__gt=0)),
            right_passes=Count("id", filter=passed & Q(way="")),
            missed_passes=Count("id", filter=passed & ~Q(way="")),
            last_played_at=Max("made_at"),
        )
    )
    return {row.pop("student"): row for row in rows}


def _count_steps(attempts: QuerySet[Attempt], threshold: int) -> dict[tuple[UUID, str], Tally]:
    """By student and operator. Claims are kept apart, under their kind."""
    rows = (
        Evidence.objects.filter(attempt__in=attempts, kind__in=[*RECALL, Kind.CLAIM])
        .values_list("attempt__student", "kind", "op")
        .annotate(right_count=Count("id", filter=Q(correct=True)), total=Count("id"))
    )
    tallies: dict[tuple[UUID, str], Tally] = defaultdict(lambda: Tally(threshold=threshold))
    for student, kind, op, correct, total in rows:
        key = student, kind if kind == Kind.CLAIM else op
        tallies[key] = tallies[key].plus(correct, total)
    return tallies
