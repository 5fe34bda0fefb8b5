"""How many cards a class needs in a week to finish its scene."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median_high
from typing import Final

CARDS_A_MINUTE: Final = 14
TURNOUT: Final = 0.6  # A little under four children in five, on four days in five.
MOST_WEEKS_FROM_ONE: Final = 1.5
MOST_OF_GOAL_FROM_ONE: Final = 2 / 3  # It only matters in a class of two or three.


@dataclass(frozen=True, slots=True)
class Goal:
    cards: int
    most_from_one: int

    def counted(self, cards_of_each: Iterable[int]) -> int:
        return sum(min(cards, self.most_from_one) for cards in cards_of_each)

    def steps(self, pieces: int) -> list[int]:
        """The cards at which each piece arrives."""
        return [self.cards * number // pieces for number in range(1, pieces + 1)]


def goal_for(joined: Sequence[int], school_days: Sequence[int], minutes: int) -> Goal:
    """Days count from this Monday, which is 0. `joined` has one for each child.

    The class is taken as it stood on Monday morning, so that a newcomer takes no piece away. If
    half of it came later, it is taken from that day. A week with no school days is sized as one.
    """
    start = median_high(joined or [0])
    children = max(1, sum(day < 0 or day <= start for day in joined))
    days = max(1, sum(day >= start for day in school_days))
    full_week = CARDS_A_MINUTE * minutes * days
    cards = int(round(TURNOUT * children * full_week, -1))
    most = min(MOST_WEEKS_FROM_ONE * full_week, MOST_OF_GOAL_FROM_ONE * cards)
    return Goal(cards, cards if children == 1 else int(most))
