"""Tell a failure of the machinery from a fault in the code, so that it can be said plainly."""

import errno
import logging
import sqlite3
from collections.abc import Iterator
from enum import Enum
from typing import Final

import redis
from django.conf import settings
from django.db import OperationalError


class Outage(Enum):
    """Each value is for the log."""

    DATABASE = "The database is not answering"
    DISK = "The disk is full or faulty"
    REDIS = "Redis is not answering"


_SQLITE: Final = {
    sqlite3.SQLITE_FULL: Outage.DISK,
    sqlite3.SQLITE_IOERR: Outage.DISK,  # Which is how it reports a quota.
    sqlite3.SQLITE_BUSY: Outage.DATABASE,
}
_NO_ROOM: Final = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_POSTGRESQL_DISK_FULL: Final = "53100"
_POSTGRESQL_AWAY: Final = ("08", "53300", "57P")  # Cut off, out of connections, or stopping.


def behind(error: BaseException | None) -> Outage | None:
    return next(filter(None, map(_shown_by, _chain(error))), None)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__context__


def _shown_by(error: BaseException) -> Outage | None:
    if isinstance(error, OSError):
        return Outage.DISK if error.errno in _NO_ROOM else None
    if isinstance(error, redis.ConnectionError | redis.TimeoutError):
        return Outage.REDIS
    if not isinstance(error, OperationalError):
        return None
    if isinstance(cause := error.__cause__, sqlite3.Error):
        return _SQLITE.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
    state = getattr(cause, "sqlstate", "")
    if state == _POSTGRESQL_DISK_FULL:
        return Outage.DISK
    return Outage.DATABASE if state is None or state.startswith(_POSTGRESQL_AWAY) else None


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
