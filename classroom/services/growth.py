"""Keep each child's weekly row of growth in step with their profile.

The gains take too long to work out for an answer to wait, so a task does it some minutes later.
"""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Final
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist

from classroom import jobs, offload
from classroom.models import Skill, Student, WeekGrowth
from classroom.models.totals import monday_of
from classroom.skill import growth
from classroom.skill.growth import Gain
from classroom.skill.mastery import EXPECTED
from classroom.skill.profile import Profile
from db.transactions import writing

# From a child's first answer. It outlasts the longest Daily Deal, so that once does for a sitting,
# and a school that starts together has finished before the work begins. growth.js tells teachers.
DELAY: Final = timedelta(minutes=15)
BATCH: Final = 10  # Children to a task, so that no task keeps the worker from others for long.

_KEY: Final = ["student", "monday"]
_FIGURES: Final = [each.name for each in WeekGrowth._meta.fields if each.name not in ("id", *_KEY)]


def sweep(now: datetime) -> None:
    if Skill.objects.filter(growth_due_at__lte=now).exists():
        jobs.send(jobs.NOTE_GROWTH)


def note_due(now: datetime, most: int | None = None) -> None:
    """For the children whose rows are due by then."""
    for skill in Skill.objects.filter(growth_due_at__lte=now).order_by("growth_due_at")[:most]:
        profile = skill.profile
        gains = offload.compute(growth.gains_of, profile.mastery)
        with suppress(ObjectDoesNotExist), writing():
            Student.locked(skill.student_id)
            own = Skill.objects.filter(student=skill.student_id)
            has_played_on = own.get().stored != skill.stored
            if not has_played_on:
                note(skill.student_id, profile, gains)
            own.update(growth_due_at=now + DELAY if has_played_on else None)


def note(student: UUID, profile: Profile, gains: tuple[Gain, Gain] | None = None) -> None:
    """For a locked student."""
    if row := row_for(profile, gains):
        row.student_id = student
        WeekGrowth.objects.bulk_create(
            [row], update_conflicts=True, unique_fields=_KEY, update_fields=_FIGURES
        )


def replace(student: UUID, rows: Iterable[WeekGrowth]) -> bool:
    """All of a locked student's rows. Returns whether they differ from those stored."""
    stored, new = WeekGrowth.objects.filter(student=student), list(rows)
    if set(map(_figures, new)) == set(map(_figures, stored)):
        return False
    for row in new:
        row.student_id = student
    stored.delete()
    WeekGrowth.objects.bulk_create(new)
    return True


def row_for(profile: Profile, gains: tuple[Gain, Gain] | None = None) -> WeekGrowth | None:
    history = profile.history
    if not history.is_placed:
        return None
    known, fluent = gains or growth.gains_of(profile.mastery)
    states = profile.mastery.states()
    tables = [state for fact, state in states.items() if fact.op == "*"]
    return WeekGrowth(
        monday=monday_of(date.fromordinal(history.day)),
        placed_on=date.fromordinal(history.first_day),
        as_of=date.fromordinal(history.day),
        questions=history.questions,
        is_counted=history.days >= growth.COUNTED_AFTER,
        known_at_start=round(
            max(0, sum(state in EXPECTED for state in states.values()) - known.facts), 1
        ),
        known=known.facts,
        known_margin=known.margin,
        fluent=fluent.facts,
        fluent_margin=fluent.margin,
        fluent_now=sum(state == "fluent" for state in states.values()),
        tables_known=sum(state in EXPECTED for state in tables),
        tables_fluent=tables.count("fluent"),
    )


def _figures(row: WeekGrowth) -> tuple[object, ...]:
    return tuple(getattr(row, name) for name in _FIGURES)
