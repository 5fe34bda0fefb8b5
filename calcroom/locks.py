"""Locks between processes. Each ends with its process, so a crash leaves none behind.

They are taken in the data folder, and on PostgreSQL too, whose users may be on other machines.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from typing import Final

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from calcroom import datafolder

_SETUP: Final = 0xCA1C
_USE: Final = 0xCA1D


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
    import psycopg

    # Not one of the pool's connections, since the pool replaces them from time to time.
    options = {"connect_timeout": 10, **connection.get_connection_params()}
    with connection.wrap_database_errors, closing(psycopg.connect(**options)) as own:
        own.autocommit = True
        yield own.execute(f"SELECT {function}({number})").fetchone() != (False,)
