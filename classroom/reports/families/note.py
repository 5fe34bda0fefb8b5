"""Small pieces of wording."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Note:
    """A few words in bold, and what they rest on."""

    title: str
    text: str


def unbroken(calculation: str) -> str:
    """Keeps it on one line."""
    return calculation.replace(" ", "\N{NO-BREAK SPACE}")
