"""Write a snapshot to a file, whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone

from calcroom.backups import archive
from calcroom.backups.snapshot import Snapshot


def save(snapshot: Snapshot, path: Path, *, replace: bool) -> None:
    _check_place(path, replace)
    manifest = archive.Manifest(
        version=version("calcroom"),
        made_at=timezone.now().isoformat(timespec="seconds"),
        secret_key=settings.SECRET_KEY,
        migrations=sorted(snapshot.migrations),
        tables={},
    )
    with _appearing_whole(path.resolve(), replace) as file, archive.writing(file) as writer:
        for table in snapshot.tables:
            rows = writer.add_table(table.name, table.lines())
            manifest.tables[table.name] = archive.Contents(table.columns, rows, table.last_id())
        writer.add_manifest(manifest)


def _check_place(path: Path, replace: bool) -> None:
    if path.is_dir():
        raise CommandError(f"{path} is a folder. Give a name for the backup file.")
    if not path.exists():
        return
    # Even when asked, since a slip of the hand could name the database itself.
    if not path.is_file() or (path.stat().st_size and not archive.is_backup(path)):
        raise CommandError(f"{path} already exists, and is not a backup. Choose another name.")
    if not replace:
        raise CommandError(f"{path} already exists. Choose another name, or add --replace.")


@contextmanager
def _appearing_whole(path: Path, replace: bool) -> Iterator[IO[bytes]]:
    handle, name = tempfile.mkstemp(".partial", "calcroom-", path.parent)  # For its owner alone.
    draft = Path(name)
    try:
        with os.fdopen(handle, "w+b") as file:
            yield file
            file.flush()
            os.fsync(handle)
        if not replace:
            path.touch(0o600, exist_ok=False)  # The name may have been taken meanwhile.
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot open a folder, and some disks cannot flush one.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
