"""Set work for a class."""

import re
from collections.abc import Collection, Iterable
from datetime import date, datetime, time, timedelta
from itertools import count
from typing import Any, Final
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from classroom import locks
from classroom.models import Assignment, Classroom, Student, StudentGroup, Work
from classroom.models.assignments import STARTS_AT
from classroom.rosters.names import tidy
from classroom.services import deadlines
from db.transactions import writing

_NUMBER: Final = re.compile(r" \(\d{1,2}\)$")
_LONGEST_STEM: Final = 90  # A title has room for 100 characters.


def assign(
    classroom: Classroom,
    *,
    students: Collection[UUID] | None = None,
    group: UUID | None = None,
    opens_at: datetime | date | None = None,
    due_at: datetime | date | None = None,
    title: str = "",
    now: datetime | None = None,
    **options: Any,
) -> Assignment:
    """Assign to these students, to a group of the class's, or to the whole class."""
    now = now or timezone.now()
    assignment = Assignment(
        classroom=classroom,
        title=tidy(title),
        settings=Assignment().take_settings(options),
        whole_class=students is None and group is None,
        opens_at=deadlines.read_start(classroom, opens_at, now),
        due_at=deadlines.read(classroom, due_at, now),
        created_at=now,
        **options,
    )
    if "rounds" not in options:
        assignment.rounds = assignment.activity.usual_rounds
    deadlines.check_order(assignment.opens_at, assignment.due_at, "opens_at")
    if group and students is not None:
        raise ValidationError({"group": _("Give either students or a group.")})
    assignment.clean_fields()
    assignment.clean()
    with writing():
        locks.for_change(classroom)
        classroom.check_is_running()
        if group:
            assignment.group = classroom.groups.filter(id=group).first()
            students = _members_of(assignment.group)
        enrolled = set(classroom.enrolments.values_list("student_id", flat=True))
        if students is not None and (not students or not enrolled.issuperset(students)):
            raise ValidationError({"students": _("Choose at least one student, from this class.")})
        assignment.save()
        _hand_out([assignment], enrolled if students is None else set(students))
        assignment.activity.prepare(assignment)
    return assignment


def give_to_newcomers(classroom: Classroom, students: Iterable[Student]) -> None:
    """Give newcomers what the whole class is still working on."""
    running = classroom.assignments.filter(
        Q(due_at=None) | Q(due_at__gt=timezone.now()), whole_class=True, archived_at=None
    )
    ids = [student.id for student in students]
    # One who moves back starts again whatever they had left unfinished.
    left = Work.objects.filter(assignment__classroom=classroom, student__in=ids, finished_at=None)
    left.update(started_at=None, is_excused=False, rounds_at_move=None, solved_at_move=None)
    _hand_out(running, ids)


def follow_group(
    group: StudentGroup, joining: Collection[UUID], leaving: Collection[UUID], now: datetime
) -> None:
    """A group's drill goes to those who are in it when it opens. The class is locked."""
    scheduled = group.assignments.filter(opens_at__gt=now)
    Work.objects.filter(assignment__in=scheduled, student__in=leaving, started_at=None).delete()
    _hand_out(scheduled, joining)


def change(assignment: Assignment, now: datetime | None = None, **fields: Any) -> None:
    """Once someone starts, how it is played is fixed, and it cannot be made to open later."""
    now, classroom = now or timezone.now(), assignment.classroom
    with writing():
        locks.for_change(classroom, also=assignment.work.values_list("student", flat=True))
        assignment.refresh_from_db()
        if "archived" in fields:
            archive(assignment, fields.pop("archived"))
        if days := fields.pop("extend_days", None):
            fields["due_at"] = deadlines.extended(classroom, assignment.due_at, days, now)
        if "title" in fields:
            fields["title"] = tidy(fields["title"])
        before, after = assignment.take_settings({}), assignment.take_settings(fields)
        changed = {name: new for name, new in fields.items() if new != getattr(assignment, name)}
        if "due_at" in changed:
            changed["due_at"] = deadlines.read(classroom, changed["due_at"], now)
        if "opens_at" in changed:
            changed["opens_at"] = deadlines.read_start(classroom, changed["opens_at"], now)
        is_put_off = (changed.get("opens_at") or now) > now
        fixed = [*changed.keys() & {"rounds"}, *(n for n in after if after[n] != before[n])]
        _refuse_once_started(assignment, fixed, is_put_off)
        for name, value in (changed | {"settings": after}).items():
            setattr(assignment, name, value)
        at_fault = "opens_at" if "opens_at" in changed else "due_at"
        deadlines.check_order(assignment.opens_at, assignment.due_at, at_fault)
        assignment.clean_fields()
        assignment.clean()
        assignment.save()
        if fixed:  # A teacher's preview was set up the old way, and cannot be dealt the new.
            assignment.activity.stop(assignment.seats.filter(final_score=None))
        if "due_at" in changed:
            _move_due_times(assignment)
        if is_put_off:  # A student's own due time may now be before the start.
            too_soon = assignment.work.filter(due_at__lt=assignment.opens_at)
            too_soon.update(due_at=assignment.due_at, has_own_due=False)


def change_work(work: Work, **fields: Any) -> None:
    """For one student: `excused`, their own `due_at`, or `extend_days`."""
    now, classroom = timezone.now(), work.assignment.classroom
    with writing():
        locks.for_change(classroom, also=[work.student_id])
        work.refresh_from_db()
        if work.has_moved:
            raise ValidationError(_("They have moved to another class."))
        work.is_excused = fields.get("excused", work.is_excused)
        if days := fields.get("extend_days"):
            work.due_at = deadlines.extended(classroom, work.due_at, days, now)
            work.has_own_due = True
        elif "due_at" in fields:
            work.due_at, work.has_own_due = deadlines.read(classroom, fields["due_at"], now), True
        deadlines.check_order(work.assignment.opens_at, work.due_at, "due_at")
        work.save(update_fields=["is_excused", "due_at", "has_own_due"])


def repeat(assignment: Assignment) -> Assignment:
    """The same again for the same students, with as many days to do it."""
    now, classroom, due = timezone.now(), assignment.classroom, assignment.due_at
    chosen = list(assignment.work_of_its_class().values_list("student", flat=True))
    again = assign(
        classroom,
        students=None if assignment.whole_class else chosen,
        due_at=deadlines.repeated(classroom, assignment.starts_at, due, now) if due else None,
        now=now,
        **{name: getattr(assignment, name) for name in ("title", "game", "rounds")},
        **assignment.take_settings({}),
    )
    number_title(again)
    return again


def number_title(assignment: Assignment) -> None:
    """Number its title, if its students have another by that name that starts that day."""
    classroom = assignment.classroom
    day = classroom.day_at(assignment.starts_at)
    midnight = datetime.combine(day, time.min, classroom.zone)
    with writing(), translation.override(classroom.paper_language):
        locks.for_change(classroom)
        others = (
            classroom.assignments.exclude(id=assignment.id)
            .alias(start=STARTS_AT)
            .filter(
                start__gte=midnight,
                start__lt=midnight + timedelta(days=1),
                archived_at=None,
                work__student__in=assignment.work.values("student"),
            )
        )
        taken = {str(other) for other in others.distinct()}
        if str(assignment) not in taken:
            return
        if assignment.title:
            stem = _NUMBER.sub("", str(assignment))[:_LONGEST_STEM]
            titles = (f"{stem} ({number})" for number in count(2))
            assignment.title = next(title for title in titles if title not in taken)
        while str(assignment) in taken:
            assignment.number += 1
        assignment.save(update_fields=["title", "number"])


def archive(assignment: Assignment, archived: bool = True) -> None:
    """Students no longer see it. What they did stays in the figures."""
    with writing():
        locks.for_change(assignment.classroom)
        assignment.refresh_from_db(fields=["archived_at"])  # It may have been erased.
        assignment.archived_at = timezone.now() if archived else None
        assignment.save(update_fields=["archived_at"])


def moved_from(classroom: Classroom) -> QuerySet[Work, UUID]:
    """The students who left the record of a drill here when they moved."""
    left = Work.objects.filter(assignment__classroom=classroom).exclude(rounds_at_move=None)
    return left.values_list("student", flat=True)


def _refuse_once_started(assignment: Assignment, fixed: list[str], is_put_off: bool) -> None:
    refusals = dict.fromkeys(fixed[:1], _("Someone has started, so this cannot change."))
    if is_put_off:
        refusals["opens_at"] = _("Someone has started, so it cannot be put off.")
    if refusals and assignment.work.exclude(started_at=None).exists():
        raise ValidationError(refusals)


def _members_of(group: StudentGroup | None) -> list[UUID]:
    if group is None:
        raise ValidationError({"group": _("Choose a group from this class.")})
    if not (members := group.student_ids):
        raise ValidationError({"group": _("That group has no students yet.")})
    return members


def _hand_out(assignments: Iterable[Assignment], students: Collection[UUID]) -> None:
    work = (
        Work(assignment=assignment, student_id=student, due_at=assignment.due_at)
        for assignment in assignments
        for student in students
    )
    Work.objects.bulk_create(work, ignore_conflicts=True)  # One who moves back may have done it.


def _move_due_times(assignment: Assignment) -> None:
    """An extension is kept, unless the class now has even longer."""
    overtaken = Q(due_at__lt=assignment.due_at) if assignment.due_at else Q(has_own_due=True)
    moved = assignment.work.filter(Q(has_own_due=False) | overtaken)
    moved.update(due_at=assignment.due_at, has_own_due=False)
