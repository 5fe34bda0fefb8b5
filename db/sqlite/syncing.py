"""Commit now and sync afterwards, so that one sync can serve several commits.

A commit is safe from a power cut once SQLite's log is synced, whoever syncs it. SQLite itself still
syncs the log before it copies any of it into the database.
"""

import os
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from django.db import DEFAULT_DB_ALIAS, connections

_T = TypeVar("_T")


class SyncError(Exception):
    """What was committed may not be on the disk."""


def without_syncing(job: Callable[[], _T]) -> _T:
    """Call `sync_log` before telling anyone that the job's commits are saved."""
    _set_synchronous("NORMAL")
    try:
        return job()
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
    real = database_file if sys.platform == "win32" else database_file.resolve()  # As SQLite does.
    try:
        with suppress(FileNotFoundError), Path(f"{real}-wal").open("r+b", 0) as log:
            if sys.platform == "darwin":
                import fcntl

                with suppress(OSError):  # Some disks lack it.
                    fcntl.fcntl(log, fcntl.F_FULLFSYNC)  # `fsync` leaves it in the drive's cache.
            os.fsync(log)
    except OSError as problem:
        raise SyncError(problem) from problem


def write_log_again(database_file: Path) -> None:
    """Into the database. Once a sync has failed, another may succeed without saving anything."""
    try:
        with closing(sqlite3.connect(database_file, timeout=1)) as database:
            database.executescript("PRAGMA synchronous=FULL; PRAGMA fullfsync=ON")
            is_busy, *_pages = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error as problem:
        raise SyncError(problem) from problem
    if is_busy:
        raise SyncError("the log is in use")
