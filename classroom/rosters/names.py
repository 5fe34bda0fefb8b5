"""Tidy a name for keeping, and shorten it for a list that anyone with the class code can see."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Final

MAX_NAME_LENGTH: Final = 100
MAX_ID_LENGTH: Final = 255
SUFFIX: Final = re.compile(r"(?i)jr\.?|sr\.?|ii|iii|iv")

# Control codes, lone surrogates and marks that reorder text. Joiners stay: scripts need them.
_UNSEEN: Final = re.compile(
    "\x1b\\[[0-9;]*m|"  # A terminal's colour codes.
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u2069\ud800-\udfff\ufeff]"
)
_GAP: Final = "[-–_./ ºª°]{1,3}"
_LETTER: Final = r"[^\W\d_ºª]"
_BESIDE_A_NUMBER: Final = re.compile(rf"(?<=\d){_GAP}(?={_LETTER})|(?<={_LETTER}){_GAP}(?=\d)")


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", name).split()))


def is_readable(name: str) -> bool:
    """Whether it shows as something. Unicode counts the blank Hangul fillers as letters."""
    return any(each.isalnum() and each not in "\u115f\u1160\u3164\uffa0" for each in name)


def sort_key(name: str) -> str:
    """Puts Émile among the Es."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def class_key(name: str) -> str:
    """The same for 4B, 4 b, 4-B and 4º B, but not for 1-1 and 11."""
    return _BESIDE_A_NUMBER.sub("", tidy(name).casefold())


def short_name(name: str) -> str:
    """First name and initial. A name kept as "Last, First" shows no more than that."""
    last, comma, given = name.partition(",")
    if comma and given.strip() and not SUFFIX.fullmatch(given.strip()):
        name = f"{given} {last}"
    first, *rest = name.replace(",", " ").split()
    rest = [word for word in rest if word[0].isalnum() and not SUFFIX.fullmatch(word)]
    return f"{first} {rest[-1][0]}." if rest else first


def numbered(label: str, namesake: int) -> str:
    return label if namesake == 1 else f"{label} ({namesake})"


def namesake_numbers(names: Iterable[str], taken: Iterable[tuple[str, int]] = ()) -> list[int]:
    """For each name in turn, one more than any classmate whose short name reads the same."""
    highest: Counter[str] = Counter()
    for name, number in taken:
        highest[_as_read(name)] = max(highest[_as_read(name)], number)
    numbers = []
    for key in map(_as_read, names):
        highest[key] += 1
        numbers.append(highest[key])
    return numbers


def _as_read(name: str) -> str:
    return sort_key(short_name(name))
