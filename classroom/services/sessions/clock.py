"""Act on the tables whose time has come. Any number of processes may do so at once."""

import logging
from datetime import datetime, timedelta
from typing import Final

from django.db import DatabaseError

from classroom.models import Session, Table
from classroom.services.sessions import presence
from classroom.services.sessions.locking import locked
from classroom.services.tables import deals, hosting
from games.transactions import writing

SAVE_PRESENCE_EVERY: Final = timedelta(seconds=2)
REST_AFTER_FAULT: Final = timedelta(seconds=30)

logger = logging.getLogger(__name__)
_presence_saved_at: datetime | None = None


def tick(now: datetime) -> None:
    global _presence_saved_at
    if _presence_saved_at is None or abs(now - _presence_saved_at) > SAVE_PRESENCE_EVERY:
        presence.save(now)
        _presence_saved_at = now
    due = Table.objects.filter(due_at__lte=now, session__paused_at=None).order_by("due_at")
    for table, wait in list(due.values_list("id", "wait")):
        try:
            if wait.endswith("dealing"):
                deals.on_the_spot(table, now)
            else:
                hosting.time_out(table, now)
        except DatabaseError:
            raise
        except Exception:  # One table's fault must not stop the others' clocks.
            logger.exception("Could not move table %s on", table)
            with writing():
                Table.objects.filter(id=table).update(due_at=now + REST_AFTER_FAULT)


def restart(now: datetime) -> None:
    """After the server was away, everyone has their full time again."""
    for session in Session.objects.filter(started_at__isnull=False, ended_at=None):
        with locked(session):
            session.running_since = now
            session.save(update_fields=["running_since"])
            for table_id in list(session.card_tables.values_list("id", flat=True)):
                with hosting.opened(table_id, now) as table:
                    table.row.waiting_since = table.row.dealt_at = table.clock
