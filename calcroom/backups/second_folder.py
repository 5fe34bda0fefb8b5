"""Choose where a copy of each daily backup goes, such as a USB stick or a synced folder."""

import glob
import sys
import tempfile
from pathlib import Path
from secrets import token_hex
from typing import Final

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calcroom.backups import folders

_LIKELY: Final = (
    *("/media/*/*", "/run/media/*/*", "/Volumes/*", *(f"{drive}:\\" for drive in "DEFGH")),
    *("~/Dropbox*", "~/OneDrive*", "~/Nextcloud*", "~/Library/CloudStorage/*"),
)


def likely_places() -> list[Path]:
    patterns = (str(Path(pattern).expanduser()) for pattern in _LIKELY)
    found = (Path(each) for pattern in patterns for each in sorted(glob.glob(pattern)))  # noqa: PTH207
    return [each for each in found if each.is_dir()]


def choose(typed: str) -> None:
    """Nothing typed stops the copying. The copies that were made stay where they are."""
    folders.set_second(_own_folder_in(typed) if typed else None)


def _own_folder_in(typed: str) -> Path:
    """One for each site, so that two teachers can share a stick without deleting each other's.

    It is made only now. If it is missing later, the stick is unplugged, and nothing is written to
    the empty folder that it was mounted on.
    """
    try:
        place = Path(typed.strip("\"'")).expanduser()  # Windows copies a path with quotes.
        if not (place.is_absolute() and place.is_dir()):
            raise _refusal(_("There is no such folder on the computer that runs Calcroom."))
        # Under the program, a backup could be served as a static file.
        programs = [settings.PACKAGE_DIR.parent, Path(sys.prefix)]
        if any(map(place.resolve().is_relative_to, [settings.DATA_DIR, *programs])):
            raise _refusal(_("Choose a folder outside Calcroom's own."))
        own = place / getattr(folders.second(), "name", f"calcroom-backups-{token_hex(3)}")
        own.mkdir(mode=0o700, exist_ok=True)
        tempfile.TemporaryFile(dir=own).close()
    except (OSError, RuntimeError):  # The second is for `~nobody`.
        raise _refusal(_("Calcroom cannot write to that folder.")) from None
    return own


def _refusal(sentence: str) -> ValidationError:
    return ValidationError({"folder": sentence})
