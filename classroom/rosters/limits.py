"""How much one class list may hold. docs/teachers/importing.md states the main ones."""

import re
from collections import Counter
from dataclasses import dataclass, field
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
MAX_WIDTH: Final = 16_384  # This and the next are a spreadsheet's own, and count what is empty.
MAX_HEIGHT: Final = 1_048_576
LONGEST_LINE: Final = 200_000
MAX_STACKED_LISTS: Final = 500
MAX_TAGS: Final = 2_000_000
MAX_FORMATS: Final = 131_000  # Excel keeps up to 65,490 for cells, and as many for styles.
MAX_SHEETS: Final = MAX_PACKED_FILES
MAX_LISTED_CLASSES: Final = 5000
MAX_PLACES: Final = 100_000  # A child has one in each of their classes.
MAX_SECONDS: Final = 30
MAX_MEMORY_BYTES: Final = 400 * MEGABYTE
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
_TOO_WIDE: Final = gettext_noop(
    "A row has more than %(limit)s cells. Copy the names, IDs and classes to a new file."
)
_LONG_LINE: Final = gettext_noop(
    "Line %(row)s has more than %(limit)s characters. Put each student on a line."
)
_TOO_MANY_LISTS: Final = gettext_noop(
    "The headings change more than %(limit)s times. Keep one row of headings, at the top."
)
_TOO_MANY_SHEETS: Final = gettext_noop(
    "The workbook has more than %(limit)s sheets. Copy the ones that you need to a new one."
)
_TOO_MANY_FORMATS: Final = gettext_noop(
    "The workbook has more than %(limit)s formats. Save it as CSV, or paste the names."
)
_TOO_MANY_TAGS: Final = gettext_noop(
    "The workbook has more than %(limit)s XML tags. Save it as CSV, or paste the names."
)
_TOO_MANY_CLASSES: Final = gettext_noop(
    "The list has more than %(classes)s classes, or %(places)s places in them. "
    "Export fewer classes, or choose another column as the class."
)
STOPPED: Final = gettext_noop("Reading this list was interrupted. Try again.")
TOO_SLOW: Final = gettext_noop(
    "Reading this list was stopped after %(limit)s seconds. Export fewer classes or columns."
)
OUT_OF_MEMORY: Final = gettext_noop(
    "Reading this list needs more than %(limit)s MB of memory. Export fewer classes or columns."
)


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UnreadableError(_TOO_LARGE, limit=MAX_FILE_BYTES // MEGABYTE)


def check_width(cells: int) -> None:
    if cells > MAX_WIDTH:
        raise UnreadableError(_TOO_WIDE, limit=MAX_WIDTH)


def check_height(rows: int) -> None:
    if rows > MAX_HEIGHT:
        raise UnreadableError(_TOO_MANY_ROWS, limit=MAX_HEIGHT)


def check_lines(text: str, sheet: str) -> None:
    check_height(text.count("\n"))
    if long := re.search(f"(?m)^.{{{LONGEST_LINE + 1}}}", text):
        row = text.count("\n", 0, long.start()) + 1
        raise UnreadableError(_LONG_LINE, sheet, row=row, limit=LONGEST_LINE)


def check_stacked_lists(count: int, sheet: str) -> None:
    if count > MAX_STACKED_LISTS:
        raise UnreadableError(_TOO_MANY_LISTS, sheet, limit=MAX_STACKED_LISTS)


def check_classes(*, classes: int = 0, places: int = 0) -> None:
    if classes > MAX_LISTED_CLASSES or places > MAX_PLACES:
        raise UnreadableError(_TOO_MANY_CLASSES, classes=MAX_LISTED_CLASSES, places=MAX_PLACES)


@dataclass(slots=True)
class Allowance:
    """What has been used so far, by every sheet and packed file together."""

    unpacked: int = 0
    rows: int = 0
    cells: int = 0
    tags: Counter[str] = field(default_factory=Counter)  # Of a workbook's XML, by name.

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

    def check_tags(self) -> None:
        if self.tags["sheet"] > MAX_SHEETS:
            raise UnreadableError(_TOO_MANY_SHEETS, limit=MAX_SHEETS)
        if self.tags["xf"] > MAX_FORMATS:
            raise UnreadableError(_TOO_MANY_FORMATS, limit=MAX_FORMATS)
        if self.tags.total() > MAX_TAGS:
            raise UnreadableError(_TOO_MANY_TAGS, limit=MAX_TAGS)
