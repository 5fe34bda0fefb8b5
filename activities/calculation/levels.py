"""The level of a student's next Calculation puzzle follows their last two."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from games.dealers.puzzles import LEVELS

FEW_AIDS: Final = 2  # A slip of the finger costs an undo.
MANY_AIDS: Final = 8


class Result(NamedTuple):
    level: int
    is_won: bool
    aids: int

    @property
    def push(self) -> int:
        if not self.is_won or self.aids >= MANY_AIDS:
            return -1
        return int(self.aids <= FEW_AIDS)


def next_level(latest_first: Sequence[Result]) -> int:
    """Two easy wins at a level go up one, and two struggles go down."""
    if not latest_first:
        return min(LEVELS)
    last, *earlier = latest_first
    agrees = bool(earlier) and (earlier[0].level, earlier[0].push) == (last.level, last.push)
    return max(min(LEVELS), min(max(LEVELS), last.level + last.push * agrees))
