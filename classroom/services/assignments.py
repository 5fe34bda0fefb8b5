"""Set work for a class."""

from collections.abc import Collection, Iterable
from datetime import date, datetime, time
from typing import Any, Final
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.models import Assignment, Classroom, Student, Work
from classroom.models.puzzle_settings import DEFAULT_PUZZLES
from classroom.rosters.names import tidy
from classroom.services import stocking
from classroom.services.puzzles import deals
from games.models import Game
from games.transactions import writing

END_OF_DAY: Final = time(23, 59, 59)
_FURTHEST_DUE_YEARS: Final = 10


def lock(classroom: Classroom) -> None:
    """Keep a new student and a new assignment from missing each other."""
    Classroom.objects.select_for_update(no_key=True).get(id=classroom.id)


def assign(
    classroom: Classroom,
    *,
    students: Collection[UUID] | None = None,
    due_at: datetime | date | None = None,
    title: str = "",
    tables: Iterable[int] = (),
    now: datetime | None = None,
    **options: Any,
) -> Assignment:
    """Assign to these students, or to the whole class.

    A `due_at` with no zone is in the class's zone, and a bare date means the end of that day.
    """
    now = now or timezone.now()
    if options.get("game") == Game.Kind.CALCULATION:
        options.setdefault("rounds", DEFAULT_PUZZLES)
    assignment = Assignment(
        classroom=classroom,
        title=tidy(title),
        tables=sorted(set(tables)),
        whole_class=students is None,
        due_at=None if due_at is None else _deadline(classroom, due_at, now),
        created_at=now,
        **options,
    )
    assignment.clean_fields()
    assignment.clean()
    with writing():
        lock(classroom)
        enrolled = set(classroom.enrolments.values_list("student_id", flat=True))
        if students is not None and (not students or not enrolled.issuperset(students)):
            raise ValidationError({"students": _("Choose at least one student, from this class.")})
        assignment.save()
        chosen = enrolled if students is None else set(students)
        _hand_out([assignment], chosen)
        if assignment.is_calculation:
            deals.prepare_for(assignment.variant, assignment.puzzle_level, chosen)
        stocking.ask_for(stocking.shelves_for(assignment.work.all()))
    return assignment


def welcome(classroom: Classroom, students: Iterable[Student]) -> None:
    """Give newcomers what the whole class is still working on."""
    running = classroom.assignments.filter(
        Q(due_at=None) | Q(due_at__gt=timezone.now()), whole_class=True, archived_at=None
    )
    _hand_out(running, [student.id for student in students])


def archive(assignment: Assignment, archived: bool = True) -> None:
    """Students no longer see it. What they did stays in the figures."""
    assignment.archived_at = timezone.now() if archived else None
    with writing():
        assignment.save(update_fields=["archived_at"])


def _hand_out(assignments: Iterable[Assignment], students: Collection[UUID]) -> None:
    Work.objects.bulk_create(
        Work(assignment=assignment, student_id=student, due_at=assignment.due_at)
        for assignment in assignments
        for student in students
    )


def _deadline(classroom: Classroom, due: datetime | date, now: datetime) -> datetime:
    if due.year > now.year + _FURTHEST_DUE_YEARS:
        raise ValidationError({"due_at": _("That is too far away. Check the year.")})
    moment = due if isinstance(due, datetime) else datetime.combine(due, END_OF_DAY)
    if timezone.is_naive(moment):
        moment = moment.replace(tzinfo=classroom.zone)
    if moment <= now:
        raise ValidationError({"due_at": _("That time has already passed.")})
    return moment
