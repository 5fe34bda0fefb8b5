"""Work out profiles and totals again from the evidence."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Any
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet
from msgspec import ValidationError

from classroom.models import (
    Attempt,
    Classroom,
    DayTotal,
    Skill,
    Student,
    WeekGrowth,
    WeekTotal,
)
from classroom.models.totals import Total, monday_of
from classroom.reports.skills import profile_of
from classroom.services import growth
from classroom.services.records import add_to_profile, add_to_total, new_day_total, opens_a_week
from classroom.skill.profile import Profile
from db.transactions import writing
from games.rules.encoding import to_json


@dataclass(slots=True)
class Learned:
    """A profile, from so many of a student's attempts, up to the one with this id."""

    profile: Profile = field(default_factory=Profile)
    count: int = 0
    last: int = 0
    weeks: dict[date, WeekGrowth] = field(default_factory=dict)

    def add(self, attempts: QuerySet[Attempt]) -> None:
        for attempt in _in_order(attempts):
            if opens_a_week(self.profile, attempt):
                self._note_growth()
            add_to_profile(self.profile, attempt, attempt.observations, attempt.seat.classroom.zone)
            self.count, self.last = self.count + 1, attempt.id
        self._note_growth()

    def _note_growth(self) -> None:
        if row := growth.row_for(self.profile):
            self.weeks[row.monday] = row


def rebuild(student_id: UUID) -> bool:
    """Make the profile and day totals again from the evidence. Returns whether either changed."""
    with writing():
        has_changed = catch_up(Student.locked(student_id), Learned())
        return recount(student_id) or has_changed


def learn_without(student: Student, classroom: Classroom) -> Learned:
    """From their answers in other classes. It takes no lock, and saves nothing."""
    learned = Learned()
    learned.add(_attempts_of(student.id).exclude(seat__classroom=classroom))
    return learned


def catch_up(student: Student, learned: Learned) -> bool:
    """Add a locked student's later answers, and save. Returns whether profile or growth changed."""
    attempts = _attempts_of(student.id)
    if attempts.filter(id__lte=learned.last).count() != learned.count:
        learned = Learned()  # Answers have been erased or moved meanwhile.
    learned.add(attempts.filter(id__gt=learned.last))
    try:
        has_changed = learned.profile != profile_of(student)
    except ValidationError:
        has_changed = True
    if has_changed:
        Skill(student=student, stored=to_json(learned.profile)).save()
    elif Skill.objects.filter(student=student, growth_due_at__isnull=False).exists():
        growth.note(student.id, learned.profile)  # It was only waiting, which is not a change.
    return growth.replace(student.id, learned.weeks.values()) or has_changed


def rebuild_all() -> list[bool]:
    changes = []
    for student in Student.objects.values_list("id", flat=True):
        with suppress(ObjectDoesNotExist):  # Removed since the list was read.
            changes.append(rebuild(student))
    return changes


def rebuild_after_upgrade(on_each: Callable[[int, int], None] = lambda _n, _of: None) -> None:
    """Make again the profiles that a migration has marked. It can be cut off and run again."""
    marked = Skill.objects.filter(needs_rebuild=True)
    students = list(marked.values_list("student", flat=True))
    for number, student in enumerate(students, 1):
        on_each(number, len(students))
        with suppress(ObjectDoesNotExist), writing():
            catch_up(Student.locked(student), Learned())
            marked.filter(student=student).update(needs_rebuild=False)


def recount_days(classroom: UUID) -> None:
    """In a class's new time zone. A student at a time, so that play goes on meanwhile."""
    waiting = Classroom.objects.filter(id=classroom, needs_recount=True)
    for each in waiting:
        for student in each.enrolments.values_list("student", flat=True):
            with suppress(ObjectDoesNotExist):
                rebuild(student)
        with writing():
            waiting.filter(time_zone=each.time_zone).update(needs_recount=False)


def recount(student: UUID) -> bool:
    """Add up a locked student's evidence again. Returns whether it came out different."""
    days = _by_day(_attempts_of(student))
    has_changed = _replace(DayTotal, student, days)
    return _replace(WeekTotal, student, _by_week(days)) or has_changed


def _attempts_of(student: UUID) -> QuerySet[Attempt]:
    return Attempt.objects.filter(seat__student=student)


def _in_order(attempts: QuerySet[Attempt]) -> Iterable[Attempt]:
    """Each with its seat and class."""
    return attempts.order_by("id").prefetch_related("seat__classroom").iterator(500)


def _by_day(attempts: QuerySet[Attempt]) -> list[DayTotal]:
    totals: dict[tuple[int, date], DayTotal] = {}
    for attempt in _in_order(attempts):
        day = attempt.seat.classroom.day_at(attempt.made_at)
        if (attempt.seat_id, day) not in totals:
            totals[attempt.seat_id, day] = new_day_total(attempt.seat, day)
        add_to_total(totals[attempt.seat_id, day], attempt, attempt.observations)
    return list(totals.values())


def _by_week(days: Iterable[DayTotal]) -> list[WeekTotal]:
    """From totals in the order that they were made."""
    added = {each.name for each in Total._meta.fields} - {"last_round_at"}
    weeks: dict[tuple[UUID, UUID, date], WeekTotal] = {}
    for day in days:
        key = day.student_id, day.classroom_id, monday_of(day.day)
        if key not in weeks:
            weeks[key] = WeekTotal(student_id=key[0], classroom_id=key[1], day=key[2])
        week = weeks[key]
        for name in added:
            setattr(week, name, getattr(week, name) + getattr(day, name))
        times = filter(None, (week.last_round_at, day.last_round_at))
        week.last_round_at = max(times, default=None)
    return list(weeks.values())


def _replace(kind: Any, student: UUID, counted: Sequence[Total]) -> bool:
    stored = kind.objects.filter(student=student)
    if set(map(_figures, counted)) == set(map(_figures, stored)):
        return False
    stored.delete()
    kind.objects.bulk_create(counted)
    return True


def _figures(total: Total) -> tuple[object, ...]:
    """Two games open at once change the order of the lines, and how a sum is rounded."""

    def settled(value: object) -> object:
        if isinstance(value, str):
            return tuple(sorted(value.splitlines()))
        return round(value, 6) if isinstance(value, float) else value

    fields = (each for each in total._meta.concrete_fields if not each.primary_key)
    return tuple(settled(each.value_from_object(total)) for each in fields)
