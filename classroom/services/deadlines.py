"""Start and due times. Days are counted on the class's own clock, so 18:00 stays 18:00."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any, Final
from zoneinfo import ZoneInfo

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.models import Classroom, Work
from classroom.models.assignments import END_OF_DAY

MOST_DAYS: Final = 365
OUT_OF_ORDER: Final = gettext_lazy("It cannot start after it is due.")
_FURTHEST_YEARS: Final = 10


def read(classroom: Classroom, due: datetime | date | None, now: datetime) -> datetime | None:
    """A time with no zone is in the class's zone, and a bare date means the end of that day."""
    if due is None:
        return None
    if due.year > now.year:
        check_year(due, "due_at", now)
    moment = _in_zone(classroom, due, END_OF_DAY)
    if moment <= now:
        raise ValidationError({"due_at": _("That time has already passed.")})
    return moment.astimezone(UTC)


def read_start(
    classroom: Classroom, opens: datetime | date | None, now: datetime
) -> datetime | None:
    """As `read`, but a bare date means the start of that day, and it may have passed."""
    if opens is None:
        return None
    check_year(opens, "opens_at", now)
    return _in_zone(classroom, opens, time.min).astimezone(UTC)


def check_year(day: date, field: str, now: datetime) -> None:
    if abs(day.year - now.year) > _FURTHEST_YEARS:
        raise ValidationError({field: _("That is too far away. Check the year.")})


def check_order(opens: datetime | None, due: datetime | None, field: str) -> None:
    if opens and due and opens > due:
        raise ValidationError({field: OUT_OF_ORDER})


def extended(classroom: Classroom, due: datetime | None, days: int, now: datetime) -> datetime:
    """So many days after the due day, or after today if that would still be in the past."""
    if due is None:
        raise ValidationError({"extend_days": _("There is no due date to extend.")})
    later = _days_after(classroom, due, days, due)
    return later if later > now else _days_after(classroom, now, days, due)


def repeated(classroom: Classroom, set_at: datetime, due: datetime, now: datetime) -> datetime:
    """As many days from today as the due day was from the day that it was set."""
    days = (classroom.day_at(due) - classroom.day_at(set_at)).days
    again = _days_after(classroom, now, days, due)
    return again if again > now else _days_after(classroom, now, 1, due)


def follow_new_zone(classroom: Classroom, old: ZoneInfo) -> None:
    """Keep every day and time as the class reads it. Call this inside `writing()`."""
    now = timezone.now()
    dated: list[Any] = list(
        classroom.assignments.exclude(opens_at=None).only("opens_at", "classroom")
    )
    for row in dated:
        moved = row.opens_at.astimezone(old).replace(tzinfo=classroom.zone)
        row.opens_at = moved if row.opens_at > now else min(moved, now)  # What is open stays open.
    classroom.assignments.bulk_update(dated, ["opens_at"], batch_size=500)
    work = Work.objects.filter(assignment__classroom=classroom)
    for rows in (classroom.assignments.all(), work):
        due: list[Any] = list(rows.exclude(due_at=None).only("due_at"))
        for row in due:
            row.due_at = row.due_at.astimezone(old).replace(tzinfo=classroom.zone)
        rows.bulk_update(due, ["due_at"], batch_size=500)


def _in_zone(classroom: Classroom, given: datetime | date, usual_time: time) -> datetime:
    moment = given if isinstance(given, datetime) else datetime.combine(given, usual_time)
    return moment.replace(tzinfo=classroom.zone) if timezone.is_naive(moment) else moment


def _days_after(classroom: Classroom, day: datetime, days: int, time_of: datetime) -> datetime:
    zone = classroom.zone
    later = day.astimezone(zone).date() + timedelta(days=days)
    return datetime.combine(later, time_of.astimezone(zone).time(), zone).astimezone(UTC)
