"""Setting the clock back leaves stored times in the future, and their waits that much longer."""

from datetime import datetime, timedelta
from typing import Final

from axes.models import AccessAttempt
from django.db.models import Model

from classroom.accounts import wrong_codes
from classroom.models import (
    Course,
    FamilyBatch,
    LmsMover,
    LmsScore,
    Participant,
    Platform,
    Session,
    Skill,
    WrongCodes,
    WrongPin,
)
from classroom.services import families, growth, lms_scores
from db.transactions import writing
from games.models import Search

# Each column that a wait is counted from or to, and how far ahead it can rightly be.
_COLUMNS: Final[list[tuple[type[Model], str, timedelta]]] = [
    (Session, "paused_at", timedelta()),
    (Participant, "seen_at", timedelta()),
    (Search, "asked_at", timedelta()),
    (FamilyBatch, "claimed_until", families.CLAIM),
    (AccessAttempt, "attempt_time", timedelta()),
    (WrongPin, "made_at", timedelta()),
    (WrongCodes, "forgiven_at", wrong_codes.BURST * wrong_codes.EVERY),
    (Platform, "busy_until", lms_scores.TURN_LASTS),
    (Platform, "retry_at", lms_scores.LONGEST_OUTAGE_WAIT),
    (Course, "roster_due_at", lms_scores.ROSTER_EVERY),
    (LmsScore, "due_at", timedelta()),
    (LmsMover, "moved_at", timedelta()),
    (Skill, "growth_due_at", growth.DELAY),
]


def bring_back(now: datetime) -> None:
    """A row at a time, so that it never holds one lock while it waits for another."""
    for model, column, ahead in _COLUMNS:
        too_late = model._default_manager.filter(**{f"{column}__gt": now + ahead})
        for key in list(too_late.values_list("pk", flat=True)):
            with writing():
                too_late.filter(pk=key).update(**{column: now + ahead})
