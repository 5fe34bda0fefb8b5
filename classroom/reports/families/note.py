"""Small pieces of wording."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Note:
    """A few words in bold, and what they rest on."""

    title: str
    text: str


def unbroken(arithmetic: str) -> str:
    """Keeps it on one line."""
    return arithmetic.replace(" ", "\N{NO-BREAK SPACE}")


@dataclass(frozen=True, slots=True)
class GameNotes:
    """An activity's words for its games that are won or lost as a whole."""

    praise: Note  # Used if any was won, as `effort` is if any was played.
    effort: Note
    count: str  # Follows "2 of 3".
    played_title: str
    won_title: str
