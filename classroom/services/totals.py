"""Keep each student's totals in step with their answers."""

from collections.abc import Sequence
from datetime import date
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from classroom.models import Attempt, Classroom, DayTotal, WeekTotal
from classroom.models.totals import Total, add_up, by_week, count_in, monday_of, new_total
from classroom.skill.evidence import Observation
from db import rows
from db.prepared import prepared


@prepared
def _totals(game: UUID, student: UUID) -> QuerySet[DayTotal]:
    return DayTotal.objects.filter(game=game, student=student)


@prepared
def _weeks(classroom: UUID, student: UUID) -> QuerySet[WeekTotal]:
    return WeekTotal.objects.filter(classroom=classroom, student=student).order_by("-day")[:1]


def keep(attempt: Attempt, observations: Sequence[Observation]) -> None:
    """Call this with the student locked."""
    day = attempt.made_at.astimezone(attempt.classroom.zone).date()
    stored = (each for each in _totals(attempt.game_id, attempt.student_id) if each.day == day)
    for total in (next(stored, None) or new_total(DayTotal, attempt, day), _week_of(attempt, day)):
        before = vars(total).copy()
        count_in(total, attempt, observations)
        changed = [name for name, old in before.items() if vars(total)[name] != old]
        if total.pk is None:
            rows.insert(total)
        elif changed:
            rows.update(total, changed)


def _week_of(attempt: Attempt, day: date) -> WeekTotal:
    key = {"classroom_id": attempt.classroom_id, "student_id": attempt.student_id}
    monday, latest = monday_of(day), next(iter(_weeks(*key.values())), None)
    if latest and latest.day > monday:  # The clock or the class's zone has been put back.
        latest = WeekTotal.objects.filter(day=monday, **key).first()
    return latest if latest and latest.day == monday else WeekTotal(day=monday, **key)


def recount(student: UUID) -> bool:
    """Add up a locked student's evidence again. Returns whether it came out different."""
    attempts = Attempt.objects.filter(student=student)
    days = [
        total
        for classroom in Classroom.objects.filter(id__in=attempts.values("classroom"))
        for total in add_up(DayTotal, attempts.filter(classroom=classroom), classroom.zone)
    ]
    has_changed = _replace(DayTotal, student, days)
    return _replace(WeekTotal, student, by_week(WeekTotal, days)) or has_changed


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

    fields = (field for field in total._meta.concrete_fields if not field.primary_key)
    return tuple(settled(field.value_from_object(total)) for field in fields)
