"""Locks between processes. Each ends with its process, so a crash leaves none behind.

They are taken in the data folder, and on PostgreSQL too, whose users may be on other machines.
"""

import logging
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any, Final

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection

from calcroom.storage import datafolder

CHECK_SECONDS: Final = 0.5

_SETUP: Final = 0xCA1C
_USE: Final = 0xCA1D

logger = logging.getLogger(__name__)


@contextmanager
def setting_up() -> Iterator[None]:
    """Wait until no other process is migrating."""
    with datafolder.exclusively(settings.DATA_DIR), _on_postgresql("pg_advisory_lock", _SETUP):
        yield


def using_the_data() -> AbstractContextManager[None]:
    """Keep a restore out. Any number of processes may hold this."""
    return _use("A restore is running. Try again when it has finished.", shared=True)


def alone_with_the_data() -> AbstractContextManager[None]:
    return _use("Calcroom is running on this data. Stop it, then restore.", shared=False)


def users_on_postgresql() -> Any:
    """How many processes are `using_the_data`, on any machine."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM pg_locks JOIN pg_database ON pg_database.oid = database "
            "WHERE datname = current_database() AND locktype = 'advisory' AND mode = 'ShareLock' "
            "AND objsubid = 1"  # Those of `db.locks` have keys of two numbers.
        )
        return cursor.fetchone()[0]


@contextmanager
def _use(refusal: str, *, shared: bool) -> Iterator[None]:
    function = "pg_try_advisory_lock_shared" if shared else "pg_try_advisory_lock"
    with (
        datafolder.lock(settings.DATA_DIR / "use.lock", seconds=1, shared=shared) as here,
        _on_postgresql(function, _USE) as elsewhere,
    ):
        if not (here and elsewhere):
            raise CommandError(refusal)
        yield


@contextmanager
def _on_postgresql(function: str, number: int) -> Iterator[bool]:
    if connection.vendor != "postgresql":
        yield True
        return
    lock = _AdvisoryLock(f"SELECT {function}({number})")
    if not lock.take():
        yield False
        return
    done = threading.Event()
    keeper = threading.Thread(target=lock.keep_until, args=[done], name="lock", daemon=True)
    keeper.start()
    try:
        yield True
    finally:
        done.set()
        keeper.join(CHECK_SECONDS)


class _AdvisoryLock:
    """It lasts as long as its connection, so it has one of its own."""

    def __init__(self, statement: str) -> None:
        self._statement = statement
        self._options = connection.get_connection_params()
        self._own: Any = None

    def take(self) -> bool:
        import psycopg

        with connection.wrap_database_errors:
            self._own = psycopg.connect(**self._options, autocommit=True)
            if self._own.execute(self._statement).fetchone() == (False,):
                self._own.close()
        return not self._own.closed

    def keep_until(self, done: threading.Event) -> None:
        """Take it again whenever PostgreSQL restarts."""
        while not done.wait(CHECK_SECONDS):
            with suppress(DatabaseError), connection.wrap_database_errors:
                if not self._own.closed:
                    self._own.execute("SELECT 1")
                elif not self.take():
                    logger.error("Stopping, because a restore began while the database was away.")
                    os.kill(os.getpid(), signal.SIGTERM)
                    return
        self._own.close()
