"""Due times. Days are counted on the class's own wall clock, so 18:00 stays 18:00."""

from datetime import UTC, date, datetime, timedelta
from typing import Any, Final
from zoneinfo import ZoneInfo

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.models import Classroom, Work
from classroom.models.assignments import END_OF_DAY

MOST_DAYS: Final = 365
_FURTHEST_YEARS: Final = 10


def read(classroom: Classroom, due: datetime | date | None, now: datetime) -> datetime | None:
    """A time with no zone is in the class's zone, and a bare date means the end of that day."""
    if due is None:
        return None
    if due.year > now.year + _FURTHEST_YEARS:
        raise ValidationError({"due_at": _("That is too far away. Check the year.")})
    moment = due if isinstance(due, datetime) else datetime.combine(due, END_OF_DAY)
    if timezone.is_naive(moment):
        moment = moment.replace(tzinfo=classroom.zone)
    if moment <= now:
        raise ValidationError({"due_at": _("That time has already passed.")})
    return moment.astimezone(UTC)


def extended(classroom: Classroom, due: datetime | None, days: int, now: datetime) -> datetime:
    """So many days after the due day, or after today if that would still be in the past."""
    if due is None:
        raise ValidationError({"extend_days": _("There is no due date to extend.")})
    later = _days_after(classroom, due, days, due)
    return later if later > now else _days_after(classroom, now, days, due)


def repeated(classroom: Classroom, set_at: datetime, due: datetime, now: datetime) -> datetime:
    """As many days from today as the due day was from the day that it was set."""
    days = (due.astimezone(classroom.zone).date() - set_at.astimezone(classroom.zone).date()).days
    again = _days_after(classroom, now, days, due)
    return again if again > now else _days_after(classroom, now, 1, due)


def follow_new_zone(classroom: Classroom, old: ZoneInfo) -> None:
    """Keep every due day and time as the class reads it. Call this inside `writing()`."""
    work = Work.objects.filter(assignment__classroom=classroom)
    for rows in (classroom.assignments.all(), work):
        due: list[Any] = list(rows.exclude(due_at=None).only("due_at"))
        for row in due:
            row.due_at = row.due_at.astimezone(old).replace(tzinfo=classroom.zone)
        rows.bulk_update(due, ["due_at"], batch_size=500)


def _days_after(classroom: Classroom, day: datetime, days: int, time_of: datetime) -> datetime:
    zone = classroom.zone
    later = day.astimezone(zone).date() + timedelta(days=days)
    return datetime.combine(later, time_of.astimezone(zone).time(), zone).astimezone(UTC)
