"""The backups that Calcroom makes for itself, in the data folder."""

from pathlib import Path
from typing import Final

from django.conf import settings

from calcroom.backups import failures, saving, snapshot
from calcroom.storage import datafolder

UPGRADES_KEPT: Final = 3


def save_before_upgrade() -> Path:
    with (
        failures.explained(f"The data was not upgraded, since a backup in {_folder()} failed"),
        snapshot.taken() as present,
    ):
        name = f"before-upgrade-{datafolder.timestamp()}-schema{len(present.migrations)}"
        path = _save(present, name, replace=True)
        _prune(newest=path)
    return path


def save_before_restore(present: snapshot.Snapshot) -> Path:
    """These are never pruned: each may be the only copy of what a restore replaced."""
    return _save(present, f"before-restore-{datafolder.timestamp()}", replace=False)


def _folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def _save(present: snapshot.Snapshot, name: str, *, replace: bool) -> Path:
    _folder().mkdir(mode=0o700, exist_ok=True)
    path = _folder() / f"{name}.calcroom"
    saving.save(present, path, replace=replace)
    return path


def _prune(newest: Path) -> None:
    """Keep one for each schema, or retries of a failing upgrade would push out the rest."""
    older = set(_folder().glob("before-upgrade-*-schema*.calcroom")) - {newest}
    kept: set[str] = set()
    for path in [newest, *sorted(older, reverse=True)]:
        schema = path.stem.rpartition("-")[2]
        if schema in kept or len(kept) == UPGRADES_KEPT:
            path.unlink()
        else:
            kept.add(schema)
