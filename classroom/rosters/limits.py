"""How much one class list may hold. docs/teachers/importing.md states these."""

from dataclasses import dataclass
from typing import Final

from classroom.rosters.roster import UnreadableError
from games.rules.messages import gettext_noop

MEGABYTE: Final = 1024 * 1024
MAX_FILE_BYTES: Final = 5 * MEGABYTE
MAX_UNPACKED_BYTES: Final = 20 * MEGABYTE
MAX_PACKED_FILES: Final = 500
MAX_ROWS: Final = 50_000
MAX_COLUMNS: Final = 1000
MAX_CELLS: Final = 2_000_000
LONGEST_CELL: Final = 2000  # More is cut off. No name or ID comes near it.

_TOO_LARGE: Final = gettext_noop(
    "The file is larger than %(limit)s MB. Export fewer classes or columns."
)
_UNPACKS_TOO_LARGE: Final = gettext_noop(
    "The file unpacks to more than %(limit)s MB. Export fewer classes or columns."
)
_TOO_MANY_ROWS: Final = gettext_noop("The file has more than %(limit)s rows. Export fewer classes.")
_TOO_MANY_CELLS: Final = gettext_noop(
    "The file has more than %(limit)s cells. Copy the names, IDs and classes to a new one."
)


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UnreadableError(_TOO_LARGE, limit=MAX_FILE_BYTES // MEGABYTE)


@dataclass(slots=True)
class Allowance:
    """What has been used so far, by every sheet and packed file together."""

    unpacked: int = 0
    rows: int = 0
    cells: int = 0

    def unpack(self, size: int) -> None:
        self.unpacked += size
        if self.unpacked > MAX_UNPACKED_BYTES:
            raise UnreadableError(_UNPACKS_TOO_LARGE, limit=MAX_UNPACKED_BYTES // MEGABYTE)

    def count_row(self, width: int, is_filled: bool) -> None:
        self.rows += is_filled
        self.cells += width or 1
        if self.rows > MAX_ROWS:
            raise UnreadableError(_TOO_MANY_ROWS, limit=MAX_ROWS)
        if self.cells > MAX_CELLS:
            raise UnreadableError(_TOO_MANY_CELLS, limit=MAX_CELLS)
