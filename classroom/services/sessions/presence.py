"""Who has been seen lately. Sightings are gathered in memory, so that a poll writes nothing."""

import threading
from datetime import datetime
from uuid import UUID

from classroom.models import Session
from db.transactions import writing

_lock = threading.Lock()
_seen: dict[UUID, set[UUID]] = {}


def note(session: UUID | None, student: UUID | None) -> None:
    if session and student:
        with _lock:
            _seen.setdefault(session, set()).add(student)


def save(now: datetime) -> None:
    with _lock:
        seen = _seen.copy()
        _seen.clear()
    if not seen:
        return
    with writing():
        sessions = Session.objects.filter(id__in=seen, ended_at=None)
        for session in sessions.select_for_update(no_key=True).order_by("id"):
            session.participants.filter(student__in=seen[session.id]).update(seen_at=now)
