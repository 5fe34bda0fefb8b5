"""Upgrade older data, saying how far it has got. It can be cut off anywhere and run again."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from threading import Event, Thread
from time import monotonic
from typing import Any, Final

from django.conf import settings
from django.db import connection
from django.db.migrations import RunPython, RunSQL
from django.db.migrations.executor import MigrationExecutor

from calcroom import recovery
from calcroom.backups import saving
from calcroom.storage import damage, datafolder, versions
from classroom.services import rebuilding
from db import scrubbing
from db.sqlite.base import foreign_keys_unchecked
from db.transactions import writing

SECONDS_BETWEEN_LINES: Final = 2
LONGEST_SILENCE: Final = 15  # Seconds.

_BEGUN_AT: Final = "upgrade_begun_at"  # A file: how many migrations the backup had.


def migrate(applied: versions.Schema) -> None:
    _say("this can take minutes. If it is stopped, it carries on at the next start")
    if connection.vendor == "sqlite":
        if damage.is_large():  # A migration must not write to a damaged file.
            with _step("checking the database"):
                recovery.refuse_damage(thoroughly=True)
        _back_up(applied)
    executor = _Executor()
    executor.migrate(executor.loader.graph.leaf_nodes())


def finish() -> None:
    """Do whatever the migrations have asked for. Usually that is nothing."""
    (settings.DATA_DIR / _BEGUN_AT).unlink(missing_ok=True)
    next_line_at = 0.0

    def count(number: int, total: int) -> None:
        nonlocal next_line_at
        if number == total or monotonic() >= next_line_at:
            next_line_at = monotonic() + SECONDS_BETWEEN_LINES
            _say(f"student's profile {number} of {total}")

    rebuilding.rebuild_after_upgrade(count)
    compacting = _step("compacting the database") if damage.is_large() else nullcontext()
    scrubbing.clean_old_file(compacting)


class _Executor(MigrationExecutor):
    def __init__(self) -> None:
        super().__init__(connection)
        self._done, self._total = 0, len(self.migration_plan(self.loader.graph.leaf_nodes()))

    def apply_migration(self, state: Any, migration: Any, *args: Any, **options: Any) -> Any:
        self._done += 1
        step = _step(f"migration {self._done} of {self._total}, {migration}")
        # A check takes seconds on a large file. So: first, last, and if rows were written.
        writes_rows = any(isinstance(each, RunPython | RunSQL) for each in migration.operations)
        is_checked = writes_rows or self._done in (1, self._total)
        checking = nullcontext() if is_checked else foreign_keys_unchecked()
        # Django records one that makes an index only after committing it. Cut off between the
        # two, it could never be run again.
        with step, connection.constraint_checks_disabled(), checking, writing():
            return super().apply_migration(state, migration, *args, **options)


def _back_up(applied: versions.Schema) -> None:
    """Backups of half-upgraded data would push out the one that the old version can read."""
    note = settings.DATA_DIR / _BEGUN_AT
    begun_at = note.read_text() if note.exists() else ""
    if begun_at.isdecimal() and int(begun_at) < len(applied):
        return
    with _step("saving a backup"):
        path = saving.save_before_upgrade()
    sys.stderr.write(f"Saved a backup before upgrading the data: {path}\n")
    note.write_text(str(len(applied)))


@contextmanager
def _step(name: str) -> Iterator[None]:
    """One statement can take minutes, so a thread shows that the upgrade is still going."""
    began, is_done = monotonic(), Event()

    def repeat() -> None:
        while not is_done.wait(LONGEST_SILENCE):
            _say(f"{name} ({monotonic() - began:.0f} s so far)")

    _say(name)
    (repeating := Thread(target=repeat, daemon=True)).start()
    try:
        yield
    finally:
        is_done.set()
        repeating.join()


def _say(step: str) -> None:
    sys.stderr.write(f"{datafolder.UPGRADING}{step}\n")
