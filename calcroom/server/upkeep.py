"""On SQLite, check the database and back it up once a day, with nobody having to ask.

The work is done by `calcroom upkeep` in another process, since on a thread it would hold the
interpreter's lock.
"""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Final

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from calcroom.backups import checking, folders, saving
from calcroom.storage import damage
from classroom.models import Student, Teacher

EVERY: Final = timedelta(days=1)
LOOK_SECONDS: Final = 60
RETRY_SECONDS: Final = 60 * 60

logger = logging.getLogger(__name__)


@dataclass
class Status:
    """SQLite has one web process, so its pages can read this from memory."""

    is_busy: bool = False  # Backing up or copying, or about to.
    is_backing_up: bool = False
    failure: str = ""
    copy_failure: str = ""


status: Final = Status()
_wake: Final = threading.Event()
_stopping: Final = threading.Event()
_asking: Final = threading.Lock()  # So that the end of a turn cannot undo a page's `is_busy`.
_child: subprocess.Popen[str] | None = None


@contextmanager
def running() -> Iterator[None]:
    _stopping.clear()
    if _can_run():
        threading.Thread(target=_keep_up, name="upkeep", daemon=True).start()
    try:
        yield
    finally:
        stop()


def stop() -> None:
    """A backup that must be killed leaves a draft, which the next one deletes."""
    _stopping.set()
    if child := _child:
        child.terminate()
        with suppress(subprocess.TimeoutExpired):
            child.wait(0.5)
        child.kill()


def back_up_now() -> None:
    if _can_run() and not status.is_backing_up:
        status.is_backing_up = True
        look_again()


def look_again() -> None:
    """After a change to the backups or their folders."""
    if _can_run():
        with _asking:
            status.is_busy = True
            _wake.set()


def _can_run() -> bool:
    return not _stopping.is_set() and damage.database_file() is not None


def _keep_up() -> None:
    is_start = True
    while not _stopping.is_set():
        _wake.clear()
        try:
            _take_a_turn(is_start)
        except Exception:
            logger.exception("Could not see to the daily backup")
        connection.close()
        is_start = False
        with _asking:
            status.is_busy = _wake.is_set()
        _wake.wait(RETRY_SECONDS if status.failure else LOOK_SECONDS)


def _take_a_turn(is_start: bool) -> None:
    if status.is_backing_up or _is_due(is_start):
        status.is_busy = status.is_backing_up = True
        try:
            status.failure = _in_another_process("--back-up")
        finally:
            status.is_backing_up = False
        if status.failure:
            logger.error("No backup was made. %s", status.failure)
    elif is_start and damage.is_large():
        _in_another_process()
    try:
        saving.copy_latest()
        status.copy_failure = ""
    except CommandError as problem:
        if not status.copy_failure:
            logger.warning("%s", problem)
        status.copy_failure = str(problem)


def _is_due(is_start: bool) -> bool:
    if not settings.AUTOMATIC_BACKUPS or damage.is_known():
        return False
    now = timezone.now()
    if (latest := folders.latest_daily(now)) and now - latest.made_at < EVERY:
        return is_start and not checking.is_whole(latest.path)
    # On a site's first day, wait for a class. Otherwise that day's backup would be of nothing.
    return Student.objects.exists() or (is_start and Teacher.objects.exists())


def _in_another_process(*arguments: str) -> str:
    """Returns why it failed, or nothing."""
    global _child
    if _stopping.is_set():
        return ""
    with subprocess.Popen(
        [sys.executable, "-m", "calcroom", "upkeep", *arguments],
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        process_group=0,  # Ctrl-C is the server's to handle.
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    ) as _child:
        said = _child.communicate()[1].strip() or f"It ended with code {_child.returncode}."
    if not _child.returncode or _stopping.is_set():
        return ""
    return said.splitlines()[-1].removeprefix("CommandError: ")
