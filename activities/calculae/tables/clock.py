"""Act on the tables whose time has come. Any number of processes may do so at once."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.db import InterfaceError, OperationalError
from django.db.models import Q, QuerySet

from activities.calculae.tables import deals, hosting
from classroom.models import Session, Table
from db.prepared import prepared
from db.transactions import writing

REST_AFTER_FAULT: Final = timedelta(seconds=30)

logger = logging.getLogger(__name__)


def tick(now: datetime) -> None:
    taken: Counter[UUID | int] = Counter()
    for table, wait, session in _due(now):
        taken[session or table] += 1
        if taken[session or table] > hosting.TABLES_AT_ONCE:
            continue  # Until the next tick, so that a large room holds up no other.
        with _apart_from_the_others(table, now):
            if wait.endswith("dealing"):
                deals.on_the_spot(table, now)
            else:
                hosting.time_out(table, now)


@prepared
def _due(now: datetime) -> QuerySet[Table, tuple[int, str, UUID | None]]:
    due = Table.objects.filter(due_at__lte=now, session__paused_at=None).order_by("due_at")
    return due.values_list("id", "wait", "session")


def restart(now: datetime) -> None:
    """After the server was away, everyone has their full time again."""
    running = Session.objects.filter(started_at__isnull=False, ended_at=None)
    timed = Table.objects.filter(Q(session__in=running) | Q(session=None, due_at__gt=now))
    for table_id in list(timed.values_list("id", flat=True)):
        with _apart_from_the_others(table_id, now), hosting.opened(table_id, now) as table:
            table.row.waiting_since = table.row.dealt_at = table.clock
    stop_unfinished(Table.objects.filter(session__ended_at__isnull=False), now)


def stop_unfinished(tables: QuerySet[Table], now: datetime) -> None:
    """For sessions that have ended. Each table has a transaction of its own."""
    for table in list(tables.filter(game__finished_at=None).values_list("id", flat=True)):
        with _apart_from_the_others(table, now):
            hosting.stop(table, now)


@contextmanager
def _apart_from_the_others(table: int, now: datetime) -> Iterator[None]:
    """One table's fault must not stop every clock."""
    try:
        yield
    except (OperationalError, InterfaceError):
        raise  # The database is away.
    except ObjectDoesNotExist:
        pass  # It was erased, or changed class, since the list was read.
    except Exception:
        logger.exception("Could not move table %s on", table)
        with writing():
            Table.objects.filter(id=table).update(due_at=now + REST_AFTER_FAULT)
