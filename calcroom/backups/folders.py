"""The backups that Calcroom made by itself: where they are, and which are kept."""

import errno
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Final

from django.conf import settings

DAYS_KEPT: Final = 7
WEEKS_KEPT: Final = 5
LEFT_FREE: Final = 200 * 10**6  # Bytes, for the lesson's own writing.

DAILY: Final = "daily"

_NAME: Final = re.compile(
    r"(daily|before-upgrade|before-restore)-(\d{4}-\d\d-\d\d-\d{6})(-schema\d+)?\.calcroom"
)
_SECOND: Final = "second_backup_folder"  # A file, so that it can be read when the database cannot.


@dataclass(frozen=True, order=True)
class Backup:
    made_at: datetime
    path: Path
    kind: str
    size: int


def first() -> Path:
    return Path(settings.DATA_DIR, "backups")


def second() -> Path | None:
    with suppress(FileNotFoundError):
        if text := (settings.DATA_DIR / _SECOND).read_text("utf-8", "replace").strip():
            return Path(text)
    return None


def set_second(folder: Path | None) -> None:
    if folder:
        (settings.DATA_DIR / _SECOND).write_text(str(folder), "utf-8")
    else:
        (settings.DATA_DIR / _SECOND).unlink(missing_ok=True)


def note_a_copy() -> None:
    (settings.DATA_DIR / _SECOND).touch()


def second_used_at() -> datetime | None:
    """When it was chosen or last copied to. This does not need its disk."""
    with suppress(FileNotFoundError):
        return datetime.fromtimestamp((settings.DATA_DIR / _SECOND).stat().st_mtime, UTC)
    return None


def backups_in(folder: Path | None, kind: str = "") -> list[Backup]:
    """The latest first. A file of any other name is somebody else's, and is never touched."""
    found = []
    with suppress(OSError):  # A USB stick may be unplugged at any moment.
        for path in list(folder.iterdir()) if folder else ():
            if (name := _NAME.fullmatch(path.name)) and kind in ("", name[1]):
                with suppress(FileNotFoundError, ValueError):
                    made_at = datetime.strptime(name[2], "%Y-%m-%d-%H%M%S").replace(tzinfo=UTC)
                    found.append(Backup(made_at, path, name[1], path.stat().st_size))
    return sorted(found, reverse=True)


def everywhere() -> list[Backup]:
    """The latest first, and each before its copy."""
    both = backups_in(first()) + backups_in(second())
    return sorted(both, key=lambda backup: backup.made_at, reverse=True)


def latest_daily(now: datetime) -> Backup | None:
    """One from the future was made under a wrong clock, and must not put the next one off."""
    return next((each for each in backups_in(first(), DAILY) if each.made_at <= now), None)


def to_keep(times: list[datetime], now: datetime) -> set[datetime]:
    """The last of each of the latest days, and the first of each week, until they are too old.

    The last two always stay, so that neither a mistake nor a clock that is ahead loses the way
    back. So does any from the future, since it may be the clock that is wrong now.
    """
    past = sorted(time for time in times if time <= now)
    recent = [time for time in past if now - time < timedelta(weeks=WEEKS_KEPT)]
    by_day = {time.date(): time for time in recent}
    by_week = {time.isocalendar()[:2]: time for time in reversed(recent)}
    future = (time for time in times if time > now)
    return {*sorted(by_day.values())[-DAYS_KEPT:], *by_week.values(), *past[-2:], *future}


def prune(folder: Path, now: datetime) -> None:
    """Call this only once the folder has a new, checked backup."""
    dailies = backups_in(folder, DAILY)
    kept = to_keep([each.made_at for each in dailies], now)
    for each in dailies:
        if each.made_at not in kept:
            each.path.unlink(missing_ok=True)


def make_room(folder: Path, size: int) -> None:
    """Delete the oldest daily backups if that would make enough, but never the latest."""
    for draft in folder.glob("calcroom-*.partial"):  # Left by a power cut.
        draft.unlink(missing_ok=True)
    short = size + LEFT_FREE - shutil.disk_usage(folder).free
    spare = backups_in(folder, DAILY)[1:]
    if short > sum(each.size for each in spare):
        raise OSError(errno.ENOSPC, "There is not enough room on the disk")
    while short > 0:
        oldest = spare.pop()
        oldest.path.unlink(missing_ok=True)
        short -= oldest.size
