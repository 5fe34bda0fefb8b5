"""Put names in order, by the Unicode Collation Algorithm."""

from functools import cache, lru_cache
from typing import Final

from pyuca import Collator

from classroom.rosters.names import first_and_surname

Key = tuple[int, ...]

# The default table takes ñ for an accented n. In Spanish it is a letter, after every n.
_LAST: Final = "\U0010fffd"
_TAILORING: Final = {"es": str.maketrans({"ñ": f"n{_LAST}", "Ñ": f"N{_LAST}"})}


@cache
def _collator() -> Collator:
    """Reading its table takes a moment, which most commands need not spend."""
    return Collator()


@lru_cache(maxsize=8192)  # A console sorts its class every second or two.
def key(text: str, language: str) -> Key:
    return tuple(_collator().sort_key(text.translate(_TAILORING.get(language, {}))))


@lru_cache(maxsize=8192)
def surname_key(name: str, language: str) -> Key:
    """Someone with only one name goes under that."""
    _first, surname = first_and_surname(name, language)
    # A tab sorts before a space, so García comes before García López.
    return key(f"{surname}\t{name}" if surname else name, language)
