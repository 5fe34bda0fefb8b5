"""Who has finished what."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Annotated, Literal
from uuid import UUID

from django.db.models import Case, Count, F, Q, QuerySet, Sum, When
from django.utils import timezone

from classroom import access
from classroom.activity import ACTIVITIES
from classroom.models import Assignment, DayTotal, Enrolment, Work
from classroom.models.assignments import END_OF_DAY, STARTS_AT
from classroom.models.totals import ANSWERED
from classroom.skill.guessing import is_mostly_guessed
from db.prepared import prepared

Status = Literal["not_started", "in_progress", "done", "excused", "scheduled"]


@dataclass(frozen=True, slots=True)
class Progress:
    """How far one student is through one assignment."""

    work: Work
    status: Status
    is_late: bool
    rounds: Annotated[int, "Played so far."]
    solved: int
    guessed: Annotated[int, "Answers in runs of misses far quicker than their right ones."] = 0

    @property
    def is_guessed(self) -> Annotated[bool, "A quarter of its answers, or more, were guesses."]:
        return is_mostly_guessed(self.guessed, self.rounds)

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

    def is_due_on(self, day: date) -> bool:
        due_at = self.work.due_at
        return due_at is not None and self.work.assignment.classroom.day_at(due_at) == day


def with_counts(assignments: QuerySet[Assignment]) -> QuerySet[Assignment]:
    """Latest to start first, with its counts of students `assigned`, `started` and `finished`."""
    expected = Q(work__is_excused=False) | Q(work__finished_at__isnull=False)
    return assignments.annotate(
        assigned=Count("work", filter=expected),
        started=Count("work__started_at", filter=expected),
        finished=Count("work__finished_at"),
    ).order_by(STARTS_AT.desc(), "id")


def of_assignment(assignment: Assignment) -> list[Progress]:
    work = assignment.work.select_related("student")
    return of_work(sorted(work, key=lambda each: assignment.classroom.place_of(each.student)))


def most_pressing_first(work: QuerySet[Work]) -> QuerySet[Work]:
    """Unfinished work by due date, then finished work from the latest back."""
    due = Case(When(finished_at=None, then="due_at"))
    return work.order_by(F("finished_at").desc(nulls_first=True), due.asc(nulls_last=True), "id")


def work_to_do(enrolment: Enrolment) -> Sequence[Work] | QuerySet[Work]:
    """The most pressing first."""
    if not _any_unfinished(enrolment.student_id):
        return ()  # As on most mornings. Even an empty queryset is slow to build and count.
    return most_pressing_first(access.work_of(enrolment).filter(finished_at=None))


@prepared
def _any_unfinished(student: UUID) -> QuerySet[Work, tuple[int]]:
    work = Work.objects.filter(student=student, finished_at=None, assignment__archived_at=None)
    return work.values_list("id")[:1]


def of_work(work: Iterable[Work]) -> list[Progress]:
    if not (work := list(work)):
        return []
    assignments = {each.assignment_id for each in work}
    students = {each.student_id for each in work}
    totals = DayTotal.objects.filter(assignment__in=assignments, student__in=students)
    sums = list(
        totals.values_list("assignment", "student").annotate(**ANSWERED, guesses=Sum("guessed"))
    )
    counts: dict[tuple[UUID, UUID], tuple[int, int]] = {row[:2]: row[2:4] for row in sums}
    guessed = {row[:2]: row[4] for row in sums}
    for activity in ACTIVITIES.values():
        counts |= activity.reports.progress(assignments, students)
    now, found = timezone.now(), []
    for each in work:
        at_move = each.rounds_at_move or 0, each.solved_at_move or 0
        key = each.assignment_id, each.student_id
        figures = *counts.get(key, at_move), guessed.get(key, 0)
        found.append(Progress(each, _status(each), _is_late(each, now), *figures))
    return found


def _status(work: Work) -> Status:
    if work.finished_at:
        return "done"
    if work.is_excused:
        return "excused"
    if work.started_at:
        return "in_progress"
    return "scheduled" if work.assignment.is_scheduled else "not_started"


def _is_late(work: Work, now: datetime) -> bool:
    return (
        work.due_at is not None and not work.is_excused and (work.finished_at or now) > work.due_at
    )
