"""Tidy a name for keeping, and shorten it for a list that anyone with the class code can see."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Final

MAX_NAME_LENGTH: Final = 100
SUFFIX: Final = re.compile(r"(?i)jr\.?|sr\.?|ii|iii|iv")

# Control codes, lone surrogates and marks that reorder text. Joiners stay: scripts need them.
_UNSEEN: Final = re.compile(
    "\x1b\\[[0-9;]*m|"  # A terminal's colour codes.
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u2069\ud800-\udfff\ufeff]"
)


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", name).split()))


def is_readable(name: str) -> bool:
    """Whether it shows as something. Unicode counts the blank Hangul fillers as letters."""
    return any(each.isalnum() and each not in "\u115f\u1160\u3164\uffa0" for each in name)


def sort_key(name: str) -> str:
    """Puts Émile among the Es."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def short_names(names: Sequence[str]) -> list[str]:
    """First name and initial. Those that clash are numbered, in the order given."""
    seen: Counter[str] = Counter()
    labels = []
    for name in names:
        first, *rest = name.split()
        rest = [word for word in rest if not SUFFIX.fullmatch(word)]
        label = f"{first} {rest[-1][0]}." if rest else first
        seen[label] += 1
        labels.append(label if seen[label] == 1 else f"{label} ({seen[label]})")
    return labels
