"""Undo a spreadsheet's ways of showing a whole number."""

import re
import unicodedata
from typing import Final

from classroom.rosters.names import tidy

SCIENTIFIC: Final = re.compile(r"(\d)(?:[.,](\d+))?[Ee]\+(\d{1,3})")
_IN_THOUSANDS: Final = re.compile(r"[1-9]\d{0,2}([ ,.'’])\d{3}(?:\1\d{3})*")
_YEAR: Final = re.compile(r"\d\d?(?:[.,]0+|(?:[.,]\d+)?[Ee]\+0?[01])")


def plain_id(text: str) -> str:
    """It is left as it is if a digit may have been lost."""
    text = text if text.isascii() else tidy(unicodedata.normalize("NFKC", text))
    if found := SCIENTIFIC.fullmatch(text):
        digits, length = found[1] + (found[2] or ""), int(found[3]) + 1
        if len(digits) >= length and not digits[length:].strip("0"):
            return digits[:length]
    return re.sub(r"\D", "", text) if _IN_THOUSANDS.fullmatch(text) else text


def plain_year(text: str) -> str:
    """4 for 4.0, 4,00 or 4E+00. The classes 4E and 4.1 stay."""
    is_whole = _YEAR.fullmatch(text) and (value := float(text.replace(",", "."))).is_integer()
    return str(int(value)) if is_whole else text
