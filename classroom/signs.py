"""Write sums in a class's own signs: × and ÷, or · and :.

Rules, records and the API's data always hold × and ÷. Whatever shows one to a person calls
these, in Python or as a template's built-ins. The scripts have lib/signs.js.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Final

from django import template
from django.utils.translation import get_language_bidi, gettext

from games.rules.messages import Message

register = template.Library()

_DOTS: Final = str.maketrans("×÷", "·:")
_uses_dots: Final = ContextVar("uses_dots", default=False)


@contextmanager
def override(dots: bool) -> Iterator[None]:
    """Every request runs inside one, so its choice ends with it."""
    before = _uses_dots.set(dots)
    try:
        yield
    finally:
        _uses_dots.reset(before)


def activate(dots: bool) -> None:
    """For the rest of this request."""
    _uses_dots.set(dots)


@register.simple_tag
def uses_dots() -> bool:
    return _uses_dots.get()


@register.filter
def show_sum(arithmetic: object) -> str:
    """Give it only numbers and signs, never a sentence, which may hold someone's name."""
    return left_to_right(in_own_signs(str(arithmetic)))


def left_to_right(figures: str) -> str:
    """Without this, a right-to-left sentence would show 8 − 3 as 3 − 8, and −4 as 4−."""
    return f"\u2066{figures}\u2069" if figures and get_language_bidi() else figures


def in_own_signs(arithmetic: str) -> str:
    """For data, or an element with its own direction."""
    return arithmetic.translate(_DOTS) if uses_dots() else arithmetic


def in_sentence(signs: str) -> str:
    """Signs with no numbers, quoted where they would pass for punctuation."""
    shown = in_own_signs(signs)
    return left_to_right(shown if shown == signs else f"“{shown}”")


def times_table(table: int) -> str:
    return str(table) if uses_dots() else f"×{table}"


def times_tables(tables: Iterable[int]) -> str:
    return left_to_right(", ".join(map(times_table, tables)))


@register.simple_tag
def separator() -> str:
    """Between phrases. Where a dot multiplies, it cannot also do that."""
    return "|" if uses_dots() else "·"


# Messages are stored in games as text, so only a placeholder's name tells what it holds.
_PLACEHOLDERS: Final = {"question": show_sum, "sign": in_sentence, "signs": in_sentence}


def show_message(message: Message) -> str:
    """A sentence from the rules, in the reader's language and signs."""
    values = {
        name: text if text.isdecimal() else _PLACEHOLDERS.get(name, left_to_right)(text)
        for name, text in message.values.items()
    }
    return gettext(message.template) % values
