"""Find out whether the SQLite file is damaged, without changing it."""

import logging
import os
import sqlite3
from contextlib import closing, suppress
from enum import Enum
from pathlib import Path
from typing import Any, Final

from django.conf import settings
from django.db import connection

from calcroom.storage import datafolder

# A larger file takes over a second to read through, so that is left until the site is running.
CHECKED_AT_START: Final = 100 * 2**20

_NOTE: Final = "damage_found"
_SIDE_FILES: Final = ("-wal", "-shm", "-journal")
_NOT_THE_FILES_FAULT: Final = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)

logger = logging.getLogger(__name__)
_served: os.stat_result | None = None


class Damage(Enum):
    MISSING = "is missing"
    EMPTIED = "has been emptied"
    CORRUPT = "is damaged"


def database_file() -> Path | None:
    """None on PostgreSQL, which looks after its own files."""
    database: Any = connection
    is_file = database.vendor == "sqlite" and not database.is_in_memory_db()
    return Path(database.settings_dict["NAME"]) if is_file else None


def is_large() -> bool:
    path = database_file()
    return path is not None and path.exists() and path.stat().st_size > CHECKED_AT_START


def find(*, thoroughly: bool = False) -> Damage | None:
    """Call this before Django connects, which would make a new database of an empty file."""
    if not (path := database_file()):
        return None
    if not path.exists():
        return Damage.MISSING if _was_used() else None
    if not path.stat().st_size:  # A new database gets its first page as it is made.
        return Damage.EMPTIED if _was_used() or path.parent == settings.DATA_DIR else None
    check = "integrity_check" if thoroughly or was_noted() else "quick_check"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            if not database.execute("SELECT name FROM sqlite_master").fetchall():
                return Damage.EMPTIED if _was_used() else None
            if check == "quick_check" and is_large():
                return None
            is_whole = database.execute(f"PRAGMA {check}(1)").fetchall() == [("ok",)]
    except UnicodeDecodeError:  # SQLite's complaint quoted the bytes that it could not read.
        return Damage.CORRUPT
    except sqlite3.Error as problem:
        if getattr(problem, "sqlite_errorcode", 0) & 0xFF in _NOT_THE_FILES_FAULT:
            return None  # Django will meet it too, and it will be reported as what it is.
        return Damage.CORRUPT
    return None if is_whole else Damage.CORRUPT


def _was_used() -> bool:
    """`serve` leaves its address in the data folder."""
    folder = settings.DATA_DIR
    return bool((folder / "address").exists() or any(folder.glob("backups/*.calcroom")))


def note() -> None:
    """Remember damage that was met while running, for `/healthz` and the next start."""
    with suppress(OSError):
        if not was_noted():
            (settings.DATA_DIR / _NOTE).touch()
            logger.error("The database is damaged. Stop Calcroom, and start it to see what to do.")


def was_noted() -> bool:
    return bool((settings.DATA_DIR / _NOTE).exists())


def forget() -> None:
    (settings.DATA_DIR / _NOTE).unlink(missing_ok=True)


def watch() -> None:
    """Remember which file is being served. If it is deleted, the next connection makes another."""
    global _served
    path = database_file()
    _served = path.stat() if path else None


def is_known() -> bool:
    """Quick enough to ask at every health check."""
    if not (path := database_file()):
        return False
    try:
        now = path.stat()
        is_gone = not now.st_size or (_served is not None and not os.path.samestat(now, _served))
    except FileNotFoundError:
        is_gone = True
    if is_gone:
        note()
    return is_gone or was_noted()


def set_aside() -> Path | None:
    """Move what is left of the database into a new folder beside it, and return that."""
    path = database_file()
    assert path is not None
    connection.close()
    files = [path.with_name(path.name + ending) for ending in (*_SIDE_FILES, "")]
    left = [file for file in files if file.exists()]
    folder = path.with_name(f"damaged-{datafolder.timestamp()}")
    if left:
        folder.mkdir(mode=0o700)
    for file in left:
        file.rename(folder / file.name)
    forget()
    return folder if left else None
