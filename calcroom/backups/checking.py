"""Read a backup through, to see that it could be restored."""

from pathlib import Path

from django.core.management import CommandError

from calcroom.backups import archive
from calcroom.backups.tables import Table, tables_at
from calcroom.storage import versions


def check_seal(path: Path) -> archive.Manifest:
    """Quick, and enough for a file that was checked in full when it was written."""
    with archive.reading(path) as backup:
        return backup.manifest


def is_whole(path: Path) -> bool:
    try:
        return bool(check_seal(path))
    except (CommandError, OSError):
        return False


def check(path: Path) -> None:
    with archive.reading(path) as backup:
        contents_of(backup, path)


def contents_of(backup: archive.Reader, path: Path) -> tuple[versions.Schema, list[Table]]:
    """Its migrations and its tables, once every row has been read."""
    migrations = versions.backed_up(versions.recognise(backup.manifest.migrations, str(path)))
    tables, listed = tables_at(migrations), backup.manifest.tables
    columns = {name: each.columns for name, each in listed.items() if versions.is_backed_up(name)}
    if not tables or columns != {table.name: table.columns for table in tables}:
        raise archive.DamageError
    for table in tables:
        found = sum(len(table.parse(lines)) for lines in backup.lines(table.name))
        if found != listed[table.name].rows:
            raise archive.DamageError
    return migrations, tables
