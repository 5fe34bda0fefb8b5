"""Who has finished what."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, time
from typing import Annotated, Literal
from uuid import UUID

from django.db.models import Case, Count, F, Q, QuerySet, Sum, When
from django.utils import timezone

from classroom.activity import ACTIVITIES
from classroom.models import Assignment, DayTotal, Work
from classroom.models.assignments import END_OF_DAY

Status = Literal["not_started", "in_progress", "done", "excused"]


@dataclass(frozen=True, slots=True)
class Progress:
    """How far one student is through one assignment."""

    work: Work
    status: Status
    is_late: bool
    rounds: Annotated[int, "Played so far."]
    solved: int

    @property
    def in_words(self) -> str:
        assignment = self.work.assignment
        return assignment.activity.count_rounds(assignment.rounds, self.rounds)

    @property
    def due_time(self) -> time | None:
        """On the class's clock. None if they have the whole of the due day."""
        if self.work.due_at is None:
            return None
        due = self.work.due_at.astimezone(self.work.assignment.classroom.zone).time()
        return None if due == END_OF_DAY else due


def with_counts(assignments: QuerySet[Assignment]) -> QuerySet[Assignment]:
    """Newest first, each with its counts of students `assigned`, `started` and `finished`."""
    expected = Q(work__is_excused=False) | Q(work__finished_at__isnull=False)
    return assignments.annotate(
        assigned=Count("work", filter=expected),
        started=Count("work__started_at", filter=expected),
        finished=Count("work__finished_at"),
    ).order_by("-created_at", "id")


def of_assignment(assignment: Assignment) -> list[Progress]:
    work = assignment.work.select_related("student")
    return of_work(sorted(work, key=lambda each: assignment.classroom.place_of(each.student)))


def most_pressing_first(work: QuerySet[Work]) -> QuerySet[Work]:
    """Unfinished work by due date, then finished work from the latest back."""
    due = Case(When(finished_at=None, then="due_at"))
    return work.order_by(F("finished_at").desc(nulls_first=True), due.asc(nulls_last=True), "id")


def of_work(work: Iterable[Work]) -> list[Progress]:
    work = list(work)
    assignments = {each.assignment_id for each in work}
    students = {each.student_id for each in work}
    totals = DayTotal.objects.filter(assignment__in=assignments, student__in=students)
    sums = totals.values_list("assignment", "student").annotate(Sum("rounds"), Sum("solved"))
    counts: dict[tuple[UUID, UUID], tuple[int, int]] = {
        (assignment, student): (rounds, solved) for assignment, student, rounds, solved in sums
    }
    for activity in ACTIVITIES.values():
        counts |= activity.reports.progress(assignments, students)
    now, found = timezone.now(), []
    for each in work:
        at_move = each.rounds_at_move or 0, each.solved_at_move or 0
        rounds, solved = counts.get((each.assignment_id, each.student_id), at_move)
        found.append(Progress(each, _status(each), _is_late(each, now), rounds, solved))
    return found


def _status(work: Work) -> Status:
    if work.finished_at:
        return "done"
    if work.is_excused:
        return "excused"
    return "in_progress" if work.started_at else "not_started"


def _is_late(work: Work, now: datetime) -> bool:
    return (
        work.due_at is not None and not work.is_excused and (work.finished_at or now) > work.due_at
    )
