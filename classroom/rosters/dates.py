"""Whether a date in a list has passed, however its day and month are ordered."""

import re
from typing import Final

Day = tuple[int, int, int]  # The year, month and day.

_YEAR_FIRST: Final = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
_YEAR_LAST: Final = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4})")
_BLANK_BEFORE: Final = 1971  # Some systems write their earliest date for none.


def has_passed(text: str, today: Day | None) -> bool:
    """3/9/2030 has passed only when both March and September have."""
    if found := _YEAR_FIRST.match(text):
        readings = [(int(found[1]), int(found[2]), int(found[3]))]
    elif found := _YEAR_LAST.match(text):
        year, one, other = int(found[4]), int(found[1]), int(found[3])
        readings = [(year, other, one), *([] if found[2] == "." else [(year, one, other)])]
    else:
        return False
    days = [day for day in readings if day[0] >= _BLANK_BEFORE and day[1] <= 12]
    return today is not None and bool(days) and max(days) < today
