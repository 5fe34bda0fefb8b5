"""Names as people write them in lists: numbered, with an address, or surname first."""

import re
import unicodedata
from typing import Final

from classroom.rosters.names import SUFFIX, tidy

NOT_A_NAME: Final = re.compile(r"[\W\d_]*|\S*\d\S*")  # Dates, IDs and classes such as 5B.
_LIST_MARK: Final = re.compile(r"^(?:\(?\d+[.):]\s*|\d+\s+(?:[-–]\s+)?|[-–*]\s+|[•·◦▪]\s*)")
_FORMULA: Final = re.compile(r"['\s]*[-=+@]")
_QUOTED: Final = '"[^"]*"'
_EMAIL: Final = re.compile(r"(?<![^\s,;])[<(]?[^\s,;@]+@[^\s,;]+")


def bare(cell: str) -> str:
    """Without a number or bullet in front, an e-mail address, or quotes around it."""
    text = tidy(_EMAIL.sub("", cell) if "@" in cell else cell).strip(", ")
    is_nickname = text.count('"') == 2 and text.startswith('"') != text.endswith('"')
    return _LIST_MARK.sub("", text if is_nickname else text.strip(', "'))


def looks_like_a_name(text: str) -> bool:
    is_initial = len(text) < 2 and text.isascii()
    return not is_initial and not re.search(r"[\d@]", text) and any(map(str.isalpha, text))


def looks_like_a_formula(text: str) -> bool:
    """Also after apostrophes, so that an export can always add one and an import take one off."""
    return bool(_FORMULA.match(unicodedata.normalize("NFKC", text)))


def unfolded(line: str) -> list[str]:
    """The names of a list that fills one line."""
    separator = ";" if ";" in re.sub(_QUOTED, "", line) else ","
    pieces = [each.strip() for each in re.findall(f"(?:{_QUOTED}|[^{separator}])+", line)]
    pieces = list(filter(None, pieces))
    if line.count('"') % 2 or any(NOT_A_NAME.fullmatch(each) for each in pieces):
        return [line]
    is_list = separator == ";" or len(pieces) > 2 or all(" " in each for each in pieces)
    return pieces if is_list else [line]


def turned_round(name: str) -> str:
    """A name written surname first, with a comma, as it is spoken. Other commas stay."""
    last, *rest = (part.strip(' "') for part in name.split(","))
    suffixes = [part for part in rest if SUFFIX.fullmatch(part)]
    given = [part for part in rest if part not in suffixes]
    if not rest or len(given) > 1 or any(is_a_code(part, last) for part in given):
        return name
    return " ".join([*given, last, *suffixes])


def is_a_code(cell: str, name: str) -> bool:
    """Such as the F of "Otter Brook, F"."""
    return bool(NOT_A_NAME.fullmatch(cell)) or (len(cell) == 1 and cell.isascii() and " " in name)


def from_surname_first(name: str) -> str | None:
    """A name known to be surname first, with no comma. None if the surname could end anywhere."""
    words = name.split()
    capitals = next((n for n, word in enumerate(words) if not word.isupper()), 0)
    if not capitals and len(words) > 2:
        return None
    return " ".join(words[capitals or 1 :] + words[: capitals or 1])


def starts_in_capitals(name: str) -> bool:
    """As in "BROOK Otter", and not in "TJ Brook" or "OTTER BROOK"."""
    first, *rest = name.split() or [""]
    return len(first) > 2 and first.isalpha() and first.isupper() and any(w.istitle() for w in rest)
