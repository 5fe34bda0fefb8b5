"""Keep each student's day totals in step with their answers."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet

from classroom.models import Attempt, Classroom, DayTotal
from classroom.models.totals import add_up, count_in, new_total
from classroom.skill.evidence import Observation
from games.prepared import prepared


@prepared
def _totals(game: UUID, student: UUID) -> QuerySet[DayTotal]:
    return DayTotal.objects.filter(game=game, student=student)


def keep(attempt: Attempt, observations: Iterable[Observation]) -> None:
    """Call this with the student locked."""
    day = attempt.made_at.astimezone(attempt.classroom.zone).date()
    stored = (each for each in _totals(attempt.game_id, attempt.student_id) if each.day == day)
    total = next(stored, None) or new_total(DayTotal, attempt, day)
    before = vars(total).copy()
    count_in(total, attempt, observations)
    if total.pk is None:
        total.save()
    else:
        total.save(update_fields=[name for name, old in before.items() if vars(total)[name] != old])


def recount(student: UUID) -> bool:
    """Add up a locked student's evidence again. Returns whether it came out different."""
    attempts = Attempt.objects.filter(student=student)
    counted = [
        total
        for classroom in Classroom.objects.filter(id__in=attempts.values("classroom"))
        for total in add_up(DayTotal, attempts.filter(classroom=classroom), classroom.zone)
    ]
    stored = DayTotal.objects.filter(student=student)
    if set(map(_figures, counted)) == set(map(_figures, stored)):
        return False
    stored.delete()
    DayTotal.objects.bulk_create(counted)
    return True


def _figures(total: DayTotal) -> tuple[object, ...]:
    fields = (field for field in DayTotal._meta.concrete_fields if not field.primary_key)
    return tuple(field.value_from_object(total) for field in fields)
