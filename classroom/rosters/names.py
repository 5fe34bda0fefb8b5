"""Read a name as people write it in lists, tidy it for keeping, and shorten it for showing."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Final

from classroom.rosters import surnames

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

NOT_A_NAME: Final = re.compile(r"[\W\d_]*|\S*\d\S*")  # Dates, IDs and classes such as 5B.
# Bullets, arrows, boxes, ringed numbers, pictures, and the private letters of symbol fonts.
_BULLET: Final = (
    "[·»§・\u2022\u2023\u2043\u2190-\u21ff\u2219\u2460-\u24ff\u25a0-\u27bf\u2b00-\u2bff"
    "\uf000-\uf8ff\ufe0f\U0001f300-\U0001faff]"
)
LIST_MARK: Final = re.compile(
    rf"^(?:(?:(?:#|[Nn][oº°]\.?) ?\d+\b[.):]?|[(\[]?\d+(?:\.?[ºª°]|[.):\]])[-.)]?|\d+(?=\s|-\D)"
    rf"|\(?(?:[a-z]|[ivx]+)[.)](?=\s|$)|\(?[A-Z]\)|\[[ xX]?\]|[-–—*+>o](?=\s)"
    rf"|(?:[-–]|\*+)(?=[^\W\d_])|{_BULLET})\s*(?:[-–]\s*)?){{1,3}}"
)
# Latin letters that Unicode does not count as a letter with an accent.
_PLAIN_LETTERS: Final = str.maketrans(
    dict(zip("łøđðħıæœþ", [*"loddhi", "ae", "oe", "th"], strict=True))
)
_LEFT_OUT_BY_SOME: Final = re.compile("['’‘`´ʼʻ′.]")
_FORMULA: Final = re.compile(r"['\s]*[-=+@]")
_EMAIL: Final = re.compile(r"(?<![^\s,;])[<(]?[^\s,;@]+@[^\s,;]+")


def tidy(name: str) -> str:
    return _composed(" ".join(_UNSEEN.sub("", name).split()))


def _composed(name: str) -> str:
    """A run of accents takes time by its square, so what is too long to be a name is left."""
    return unicodedata.normalize("NFC", name) if len(name) <= 4 * MAX_NAME_LENGTH else name


def is_readable(name: str) -> bool:
    """Whether it shows as something. Unicode counts the blank Hangul fillers as letters."""
    return any(each.isalnum() and each not in "\u115f\u1160\u3164\uffa0" for each in name)


def unaccented(text: str) -> str:
    """In lower case and without accents, as the tables of words are."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def name_key(name: str) -> str:
    """Two names are the same if this is. It ignores case, Latin accents and punctuation.

    The marks of other scripts make other letters. Lists are put in order by `collation`.
    """
    name = _LEFT_OUT_BY_SOME.sub("", _composed(name))
    if not name.isascii():
        plain = ((unaccented(letter), letter) for letter in name)
        name = "".join(new if new and new.isascii() else old for new, old in plain)
    return " ".join(re.sub("[-‐‑–]", " ", name.casefold()).split())


def class_key(name: str) -> str:
    """The same for 4B, 4 b, 4-B and 4º B, but not for 1-1 and 11."""
    return _BESIDE_A_NUMBER.sub("", tidy(name).casefold())


def mentions(text: str, name: str) -> bool:
    """Whether the text holds a word of the name, as "Otter's table" does of Otter Brook.

    A word in another script may be anywhere in it, since some have no spaces.
    """
    text = unaccented(text)
    words = {form for word in re.findall(r"\w+", text) for form in (word, word.removesuffix("s"))}
    first, *rest = re.split(r"[\s,.'’()-]+", unaccented(name))
    parts = [first, *surnames.without_particles(rest)]
    return any(len(e) > 1 and (e in words if e.isascii() else e in text) for e in parts)


def first_and_surname(name: str, language: str) -> tuple[str, str]:
    """The first word, and the surnames if there are any. "Last, First" leaves no doubt."""
    last, _comma, given = name.partition(",")
    is_turned = bool(last.strip() and given.strip(", ")) and not SUFFIX.fullmatch(given.strip())
    first, *rest = (given if is_turned else name).replace(",", " ").split()
    words = last.split() if is_turned else rest
    words = [word for word in words if word[0].isalnum() and not SUFFIX.fullmatch(word)]
    words = surnames.without_particles(words)
    has_two = len(words) > 1 and (
        is_turned or surnames.is_first_of_two(unaccented(words[-2]), language)
    )
    return first, " ".join(words[-2 if has_two else -1 :])


def short_name(name: str, language: str = "en") -> str:
    """First name and initial. A name kept as "Last, First" shows no more than that."""
    first, surname = first_and_surname(name, language)
    return f"{first} {surname[0]}." if surname else first


def numbered(label: str, namesake: int) -> str:
    return label if namesake == 1 else f"{label} ({namesake})"


def namesake_numbers(names: Iterable[str], taken: Iterable[tuple[str, int]] = ()) -> list[int]:
    """For each name in turn, one more than any classmate whose short name reads the same."""
    highest: Counter[str] = Counter()
    for name, number in taken:
        for key in readings(name):
            highest[key] = max(highest[key], number)
    numbers = []
    for keys in map(readings, names):
        numbers.append(1 + max(highest[key] for key in keys))
        for key in keys:
            highest[key] = numbers[-1]
    return numbers


def readings(name: str) -> set[str]:
    """Its short name in each language, so that a change of the class's leaves no two alike."""
    return {name_key(short_name(name, language)) for language in ("en", "es")}


def bare(cell: str) -> str:
    """Without a number or bullet in front, an e-mail address, or quotes around it."""
    text = tidy(_EMAIL.sub("", cell) if "@" in cell else cell).strip(", ")
    is_nickname = text.count('"') == 2 and text.startswith('"') != text.endswith('"')
    return LIST_MARK.sub("", text if is_nickname else text.strip(', "'))


def looks_like_a_name(text: str) -> bool:
    is_initial = len(text) < 2 and text.isascii()
    return not is_initial and not re.search(r"[\d@]", text) and any(map(str.isalpha, text))


def looks_like_a_formula(text: str) -> bool:
    """Also after apostrophes, so that an export can always add one and an import take one off."""
    return bool(_FORMULA.match(unicodedata.normalize("NFKC", text)))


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
