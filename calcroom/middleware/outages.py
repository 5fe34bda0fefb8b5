"""Tell a failure of the machinery from a fault in the code, so that it can be said plainly."""

import errno
import logging
import sqlite3
import sys
from collections.abc import Iterator
from enum import Enum
from typing import Final

from django.conf import settings
from django.db import DatabaseError, OperationalError

from calcroom.storage import damage
from db.sqlite.syncing import SyncError


class Outage(Enum):
    """Each value is for the log."""

    DATABASE = "The database is not answering"
    DAMAGE = "The database is damaged"
    READ_ONLY = "The database is read-only"
    DISK = "The disk is full or faulty"
    REDIS = "Redis is not answering"
    REDIS_REFUSES = "Redis is refusing work"


_SQLITE: Final = {
    sqlite3.SQLITE_FULL: Outage.DISK,
    sqlite3.SQLITE_IOERR: Outage.DISK,  # Which is how it reports a quota.
    sqlite3.SQLITE_BUSY: Outage.DATABASE,
    sqlite3.SQLITE_CORRUPT: Outage.DAMAGE,
    sqlite3.SQLITE_NOTADB: Outage.DAMAGE,
    sqlite3.SQLITE_READONLY: Outage.READ_ONLY,
}
_NO_ROOM: Final = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_POSTGRESQL: Final = {"53100": Outage.DISK, "25006": Outage.READ_ONLY}
_POSTGRESQL_AWAY: Final = ("08", "53300", "57P")  # Cut off, out of connections, or stopping.


def behind(error: BaseException | None) -> Outage | None:
    return next(filter(None, map(_shown_by, _chain(error))), None)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _shown_by(error: BaseException) -> Outage | None:
    if isinstance(error, SyncError):
        return Outage.DISK
    if isinstance(error, OSError):
        return Outage.DISK if error.errno in _NO_ROOM else None
    if "redis" in sys.modules:  # It is slow to load, and most sites never do.
        import redis

        if isinstance(error, redis.ConnectionError | redis.TimeoutError):
            return Outage.REDIS
        if isinstance(error, redis.ResponseError):
            return Outage.REDIS_REFUSES
    if isinstance(error, sqlite3.Error):
        return _SQLITE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    if not isinstance(error, DatabaseError):
        return None
    state = getattr(error.__cause__, "sqlstate", "")
    if isinstance(error, OperationalError) and (
        state is None or state.startswith(_POSTGRESQL_AWAY)
    ):
        return Outage.DATABASE
    return _POSTGRESQL.get(state)


class NoteDamage(logging.Handler):
    """Whichever request, task or clock meets damage logs it, so this one place hears of it all."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and behind(record.exc_info[1]) is Outage.DAMAGE:
            damage.note()


class InOneLine(logging.Filter):
    """An outage fails every request and task alike, and their tracebacks would bury the cause."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if outage := behind(error):
            what, why = (str(each).partition("\n")[0] for each in (record.getMessage(), error))
            record.msg, record.args = "%s (%s). %s", (outage.value, why, what)
            if outage is Outage.DISK:
                record.msg += ". The data folder is %s"
                record.args += (settings.DATA_DIR,)
            record.exc_info = record.exc_text = None
        return True
