"""Commit now and sync afterwards, so that one sync can serve several commits.

A commit is safe from a power cut once SQLite's log is synced, whoever syncs it. SQLite itself still
syncs the log before it copies any of it into the database.
"""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, connections


@contextmanager
def put_off() -> Iterator[None]:
    """Call `sync_log` before telling anyone that this thread's commits are saved."""
    _set_synchronous("NORMAL")
    try:
        yield
    finally:
        _set_synchronous("FULL")


def _set_synchronous(level: str) -> None:
    """A new connection starts at FULL, so having none is safe."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.connection is not None:
        try:
            database.connection.execute(f"PRAGMA synchronous={level}")
        except sqlite3.Error:
            database.close()


def sync_log(database_file: Path) -> None:
    """Closing a file drops this process's locks on it, but SQLite takes none on its log."""
    with suppress(FileNotFoundError), Path(f"{database_file}-wal").open("r+b", 0) as log:
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # Some disks lack it.
                fcntl.fcntl(log, fcntl.F_FULLFSYNC)  # `fsync` leaves it in the drive's cache.
        os.fsync(log)
