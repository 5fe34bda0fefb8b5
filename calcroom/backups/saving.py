"""Write a snapshot to a file, whole or not at all: on request, daily, or before a change."""

import errno
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import IO, Final

from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection
from django.utils import timezone

from calcroom.backups import archive, checking, folders, snapshot
from calcroom.storage import datafolder, key_fingerprint, locks, versions

UPGRADES_KEPT: Final = 3


def save(present: snapshot.Snapshot, path: Path, *, replace: bool) -> None:
    _check_place(path, replace)
    manifest = archive.Manifest(
        version=version("calcroom"),
        made_at=timezone.now().replace(microsecond=0),
        secret_key=settings.SECRET_KEY,
        migrations=sorted(versions.backed_up(present.migrations)),
        tables={},
    )
    with (
        _appearing_whole(path.resolve(), replace, checking.check) as file,
        archive.writing(file) as writer,
    ):
        for table in present.tables:
            rows = writer.add_table(table.name, table.lines())
            manifest.tables[table.name] = archive.Contents(table.columns, rows, table.last_id())
        writer.add_manifest(manifest)


def save_daily() -> None:
    folder = folders.first()
    with failure_explained(f"Cannot write to {folder}"), ExitStack() as stack:
        with locks.setting_up():
            if not key_fingerprint.fits(settings.SECRET_KEY):
                raise CommandError("The secret key is lost or changed. Start Calcroom again.")
            folder.mkdir(mode=0o700, exist_ok=True)
            # A backup is never larger than the database.
            folders.make_room(folder, Path(connection.settings_dict["NAME"]).stat().st_size)
            present = stack.enter_context(snapshot.taken())
        _save_in_folder(present, f"{folders.DAILY}-{datafolder.timestamp()}", replace=True)
        folders.prune(folder, timezone.now())


def copy_latest() -> None:
    """Into the second folder, if there is one and it lacks the latest daily backup."""
    folder, latest = folders.second(), folders.latest_daily(timezone.now())
    if not (folder and latest):
        return
    with failure_explained(f"Cannot copy the backup to {folder}"):
        if (copy := folder / latest.path.name).exists():
            return
        folders.make_room(folder, latest.size)
        with (
            _appearing_whole(copy, True, checking.check_seal) as file,
            latest.path.open("rb") as original,
        ):
            shutil.copyfileobj(original, file)
        folders.prune(folder, timezone.now())
        folders.note_a_copy()


def save_before_upgrade() -> Path:
    with (
        failure_explained(f"The data was not upgraded, since a backup in {folders.first()} failed"),
        snapshot.taken() as present,
    ):
        name = f"before-upgrade-{datafolder.timestamp()}-schema{len(present.migrations)}"
        path = _save_in_folder(present, name, replace=True)
        _prune(newest=path)
    return path


def save_before_restore(present: snapshot.Snapshot) -> Path:
    """These are never pruned: each may be the only copy of what a restore replaced."""
    return _save_in_folder(present, f"before-restore-{datafolder.timestamp()}", replace=False)


@contextmanager
def failure_explained(opening: str) -> Iterator[None]:
    """Turn a failure of the disk or the database into one line."""
    try:
        yield
    except (OSError, Error) as problem:
        raise CommandError(f"{opening}: {_first_cause(problem)}.") from None


def _first_cause(problem: BaseException) -> str:
    # Clearing up after a full disk tends to fail too, with a message that says less.
    while isinstance(problem.__context__, OSError | Error):
        problem = problem.__context__
    text = problem.strerror if isinstance(problem, OSError) else None
    return (text or str(problem)).partition("\n")[0].rstrip(".")


def _save_in_folder(present: snapshot.Snapshot, name: str, *, replace: bool) -> Path:
    folders.first().mkdir(mode=0o700, exist_ok=True)
    path = folders.first() / f"{name}.calcroom"
    save(present, path, replace=replace)
    return path


def _prune(newest: Path) -> None:
    """Keep one for each schema, or retries of a failing upgrade would push out the rest."""
    older = set(folders.first().glob("before-upgrade-*-schema*.calcroom")) - {newest}
    kept: set[str] = set()
    for path in [newest, *sorted(older, reverse=True)]:
        schema = path.stem.rpartition("-")[2]
        if schema in kept or len(kept) == UPGRADES_KEPT:
            path.unlink()
        else:
            kept.add(schema)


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
def _appearing_whole(
    path: Path, replace: bool, check: Callable[[Path], object]
) -> Iterator[IO[bytes]]:
    handle, name = tempfile.mkstemp(".partial", "calcroom-", path.parent)  # For its owner alone.
    draft = Path(name)
    try:
        with os.fdopen(handle, "w+b") as file:
            yield file
            file.flush()
            os.fsync(handle)
        try:
            check(draft)
        except CommandError:
            raise OSError(errno.EIO, "The file did not read back as it was written") from None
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
