"""What a teacher asks for in one go: a drill for one class or several, once or every week."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, Final

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import locks
from classroom.models import Assignment, Classroom
from classroom.services import assignments, weekly
from db.transactions import writing

MAX_CLASSES: Final = 50


def assign(
    classes: Sequence[Classroom],
    *,
    repeat_weekly: bool = False,
    repeat_until: date | None = None,
    now: datetime | None = None,
    **options: Any,
) -> list[Assignment]:
    """For all of the classes or none. Each reads a time with no zone on its own clock."""
    now, classes, made = now or timezone.now(), list(dict.fromkeys(classes)), []
    if len(classes) > MAX_CLASSES:
        raise ValidationError(_("Choose up to %(limit)s classes."), params={"limit": MAX_CLASSES})
    if repeat_until and not repeat_weekly:
        raise ValidationError({"repeat_until": _("Give this only with repeat_weekly.")})
    with writing():
        locks.for_change(*classes)
        for classroom in classes:
            try:
                made.append(assignments.assign(classroom, now=now, **options))
                if repeat_weekly:
                    weekly.start(made[-1], repeat_until, now)
            except ValidationError as refusal:
                raise (_naming(classroom, refusal) if len(classes) > 1 else refusal) from None
    return made


def _naming(classroom: Classroom, refusal: ValidationError) -> ValidationError:
    """A time may have passed in one zone only, or one class be archived."""
    return ValidationError(
        {
            field: [f"{classroom.label}: {each}" for error in errors for each in error.messages]
            for field, errors in refusal.update_error_dict({}).items()
        }
    )
