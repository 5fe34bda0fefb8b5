"""The one way to open a transaction that writes."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Final

from django.db import connection, transaction

from db import locks

_PAUSE: Final = 0.015  # Seconds. Longer than a step, so that others have most of the time.

# SQLite has one writer and makes the others poll. Queueing them here is both faster and fair.
_sqlite_writer = threading.RLock()


class _ThisThread(threading.local):
    def __init__(self) -> None:
        self.depth = 0
        self.committed: list[Callable[[], object]] = []


_thread = _ThisThread()


@contextmanager
def writing() -> Iterator[None]:
    _thread.depth += 1
    before = locks.thread.held
    locks.thread.held = before or locks.Held()
    try:
        with (
            _sqlite_writer if connection.vendor == "sqlite" else nullcontext(),
            transaction.atomic(),
        ):
            yield
    except BaseException:
        locks.thread.held = before  # Rolling back to a savepoint lets its locks go.
        raise
    finally:
        _thread.depth -= 1
        if not _thread.depth:
            locks.thread.held = None
    while not _thread.depth and _thread.committed:
        _thread.committed.pop(0)()


def after_writing(action: Callable[[], object]) -> None:
    """Run this once the transaction has committed and let the next writer in, or now if none."""
    # Under a plain `atomic()`, no `writing()` is left to run it later.
    transaction.on_commit(lambda: _thread.committed.append(action) if _thread.depth else action())


def give_way() -> None:
    """Between the steps of a long job. It copies SQLite's log to the file, with no lock held.

    Otherwise the commit that fills the log does that, and every writer waits for it.
    """
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        _checkpoint("PASSIVE")
        time.sleep(_PAUSE)  # The write lock has no queue, so let a waiting thread take it.


def empty_log(patience: float = 0) -> None:
    """SQLite's log holds old pages. A long reader, such as a backup, leaves it for the sweep.

    It tries for so many seconds, and writers are let in between the tries.
    """
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return
    deadline = time.monotonic() + patience
    while not (_checkpoint("PASSIVE") and _truncate_log()) and time.monotonic() < deadline:
        time.sleep(_PAUSE)


def _truncate_log() -> bool:
    with _sqlite_writer, connection.cursor() as cursor:
        [usual] = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA busy_timeout = 5")  # Milliseconds, for which writers wait too.
        try:
            return _checkpoint("TRUNCATE")
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")


def _checkpoint(mode: str) -> bool:
    """Whether all of the log reached the file."""
    with connection.cursor() as cursor:
        is_busy, pages, copied = cursor.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()
    return not is_busy and pages == copied
