"""The one way to open a transaction that writes."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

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
    try:
        with (
            _sqlite_writer if connection.vendor == "sqlite" else nullcontext(),
            transaction.atomic(),
        ):
            yield
    finally:
        _thread.depth -= 1
    while not _thread.depth and _thread.committed:
        _thread.committed.pop(0)()


def after_writing(action: Callable[[], object]) -> None:
    """Run this once the transaction has committed and let the next writer in, or now if none."""
    # Under a plain `atomic()`, no `writing()` is left to run it later.
    transaction.on_commit(lambda: _thread.committed.append(action) if _thread.depth else action())


def take_turns_at(name: str) -> None:
    """Keep others who give this name waiting until `writing()` ends. SQLite does so anyway."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(1, hashtext(%s))", [name])


def scrub() -> None:
    """Rewrite an SQLite file without what has been deleted from it."""

    def rewrite() -> None:
        with _sqlite_writer, connection.cursor() as cursor:
            cursor.execute("VACUUM")
        empty_log(patience=2)

    if connection.vendor == "sqlite":
        transaction.on_commit(rewrite)


def empty_log(patience: float = 0) -> None:
    """SQLite's log holds old pages. A long reader, such as a backup, leaves it for the sweep."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return
    with _sqlite_writer, connection.cursor() as cursor:
        [usual] = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {int(1000 * patience)}")
        try:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")
