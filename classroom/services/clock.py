"""What happens in sessions as time passes. Any number of processes may call these at once."""

import threading
from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.db.models import QuerySet

from classroom import locks
from classroom.activity import ACTIVITIES
from classroom.models import Session
from classroom.services import future_times, weekly
from db.transactions import writing

SAVE_PRESENCE_EVERY: Final = timedelta(seconds=2)

_presence_saved_at: datetime | None = None
_lock = threading.Lock()
_seen: dict[UUID, set[UUID]] = {}


def tick(now: datetime) -> None:
    global _presence_saved_at
    if _presence_saved_at is None or abs(now - _presence_saved_at) > SAVE_PRESENCE_EVERY:
        save_presence(now)
        _presence_saved_at = now
    for activity in ACTIVITIES.values():
        activity.tick(now)


def restart(now: datetime) -> None:
    """After the server was away, or its clock was set, everyone has their full time again."""
    future_times.bring_back(now)
    with writing():
        running = Session.objects.filter(started_at__isnull=False, ended_at=None)
        _locked(running).update(running_since=now)
    for activity in ACTIVITIES.values():
        activity.restart(now)
    weekly.sweep(now)  # A laptop that wakes may be a minute from its next sweep.


def note_presence(session: UUID | None, student: UUID | None) -> None:
    """Sightings are gathered in memory, so that a poll writes nothing."""
    if session and student:
        with _lock:
            _seen.setdefault(session, set()).add(student)


def save_presence(now: datetime) -> None:
    with _lock:
        seen = _seen.copy()
        _seen.clear()
    if not seen:
        return
    with writing():
        for session in _locked(Session.objects.filter(id__in=seen, ended_at=None)):
            session.participants.filter(student__in=seen[session.id]).update(seen_at=now)


def _locked(sessions: QuerySet[Session]) -> QuerySet[Session]:
    class_of = dict(sessions.values_list("id", "classroom"))
    locks.for_sessions(class_of)
    return sessions.filter(id__in=class_of)
