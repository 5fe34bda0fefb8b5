"""Check a backup, then put it in the database's place in one transaction."""

import os
import shutil
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.core.management.sql import emit_post_migrate_signal
from django.db import DatabaseError, connection, transaction

from calcroom.backups import archive, saving, snapshot
from calcroom.backups.tables import Table, tables_at
from calcroom.storage import datafolder, key_fingerprint, locks, versions


def restore(path: Path, *, replace: bool, tell: Callable[[str], object]) -> archive.Manifest:
    with archive.reading(path) as backup:
        migrations = versions.recognise(backup.manifest.migrations, str(path))
        tables = tables_at(migrations)
        _check_room(backup)
        _check_rows(backup, tables)
        _check_key(backup.manifest.secret_key)
        with locks.alone_with_the_data():
            old_tables = _make_way(replace, tell)
            settings.SECRET_KEY = backup.manifest.secret_key  # A migration may derive from it.
            with (
                ExitStack() as around_commit,
                # SQLite migrates with foreign keys off, which it cannot change in a transaction.
                connection.constraint_checks_disabled(),
                transaction.atomic(),
            ):
                versions.drop(table.name for table in old_tables)
                versions.advance_to(migrations)
                _load(backup, tables)
                versions.advance_to(versions.latest())
                emit_post_migrate_signal(0, False, connection.alias)
                key_fingerprint.record()
                around_commit.enter_context(
                    datafolder.changing_key(settings.DATA_DIR, settings.SECRET_KEY)
                )
        return backup.manifest


def _check_room(backup: archive.Reader) -> None:
    if connection.vendor == "sqlite":
        folder = Path(connection.settings_dict["NAME"]).parent
        if backup.unpacked_size > shutil.disk_usage(folder).free:
            raise CommandError(
                f"The backup unpacks to {backup.unpacked_size / 1e6:,.0f} MB, "
                f"which is more than is free in {folder}."
            )


def _check_rows(backup: archive.Reader, tables: list[Table]) -> None:
    listed = backup.manifest.tables
    columns = {name: contents.columns for name, contents in listed.items()}
    if not tables or columns != {table.name: table.columns for table in tables}:
        raise archive.DamageError
    for table in tables:
        found = sum(len(table.parse(lines)) for lines in backup.lines(table.name))
        if found != listed[table.name].rows:
            raise archive.DamageError


def _check_key(key: str) -> None:
    if os.environ.get("CALCROOM_SECRET_KEY") not in (None, "", key):
        raise CommandError(
            "CALCROOM_SECRET_KEY is not the backup's key, so no sign-in card would work. "
            "Unset it, here and for the server, then restore."
        )


def _make_way(replace: bool, tell: Callable[[str], object]) -> list[Table]:
    """Save any data that is there, and return the tables that may now be dropped."""
    try:
        with snapshot.taken() as present:
            if not present.holds_data():
                return present.tables
            if not replace:
                raise CommandError(
                    "There is data here already. Add --replace to save a backup of it and then "
                    "replace it."
                )
            tell(f"Saved the data that was here to {saving.save_before_restore(present)}")
            if present.had_another_key():
                tell("That data was used with another secret key. Keep that key with the file.")
            return present.tables
    except DatabaseError as problem:
        cause = str(problem).partition("\n")[0]
        raise CommandError(
            f"The database here cannot be read ({cause}), so it was left alone. "
            "Restore into a new data folder or an empty database."
        ) from None


def _load(backup: archive.Reader, tables: list[Table]) -> None:
    for table in tables:
        table.fill(map(table.parse, backup.lines(table.name)))
        table.count_on_from(backup.manifest.tables[table.name].last_id)
    connection.check_constraints()
