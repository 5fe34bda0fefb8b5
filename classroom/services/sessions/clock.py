"""What happens as time passes. Any number of processes may call these at once."""

from datetime import datetime, timedelta
from typing import Final

from classroom.activity import ACTIVITIES
from classroom.models import Session
from classroom.services.sessions import presence
from db.transactions import writing

SAVE_PRESENCE_EVERY: Final = timedelta(seconds=2)

_presence_saved_at: datetime | None = None


def tick(now: datetime) -> None:
    global _presence_saved_at
    if _presence_saved_at is None or abs(now - _presence_saved_at) > SAVE_PRESENCE_EVERY:
        presence.save(now)
        _presence_saved_at = now
    for activity in ACTIVITIES.values():
        activity.tick(now)


def restart(now: datetime) -> None:
    """After the server was away, everyone has their full time again."""
    with writing():
        Session.objects.filter(started_at__isnull=False, ended_at=None).update(running_since=now)
    for activity in ACTIVITIES.values():
        activity.restart(now)
