"""Operator and Result cards to cut out, for playing with a real pack."""

from dataclasses import dataclass
from typing import Final

from classroom.skill.levels import LEVELS, Level
from games.rules.calculae.state import CLASSIC_RESULTS
from games.rules.cards import DECK, JOKER, RANKS, Rank, ranks_of
from games.rules.expression.tree import OPERATORS, SIGNS
from games.rules.messages import gettext_noop

CARDS_PER_PAGE: Final = 9

# At least nine random hands in ten can make each of these, as benchmarks/decks.py shows.
# fmt: off
_RESULTS: Final = {
    1: (*range(1, 11), *range(2, 11), *range(3, 11)),
    2: (*range(3, 19), *range(8, 19)),
    # Answers in the times tables.
    3: (6, 8, 9, 10, 12, 12, 14, 15, 16, 18, 20, 21, 24, 24,
        25, 27, 28, 30, 32, 35, 36, 40, 42, 45, 48, 49, 50),
    # Small numbers, which dividing reaches, and the larger tables.
    4: (*range(2, 13), 15, 18, 24, 28, 33, 36, 42, 44, 48, 54, 56, 60, 63, 66, 72, 84),
    # Mostly numbers that take more than one step.
    5: (26, 29, 31, 34, 37, 38, 39, 46, 51, 52, 57, 58, 62, 64,
        65, 68, 69, 70, 75, 76, 78, 80, 81, 90, 96, 98, 100),
    # Primes, and other large numbers with few ways.
    6: (41, 43, 47, 53, 59, 61, 67, 71, 73, 74, 77, 79, 82, 83,
        85, 86, 87, 88, 89, 91, 92, 93, 94, 95, 97, 98, 99),
}
# fmt: on


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    results: tuple[int, ...]
    level: int | None = None
    operators: str = OPERATORS
    highest_card: int = RANKS[-1]
    jokers: bool = True

    @property
    def pack(self) -> list[Rank]:
        """The Poker cards to keep."""
        ranks = ranks_of(DECK)
        return [r for r in ranks if (self.jokers if r == JOKER else r <= self.highest_card)]

    @property
    def ranks(self) -> list[Rank]:
        return list(dict.fromkeys(self.pack))

    @property
    def signs(self) -> list[str]:
        return [SIGNS[op] for op in self.operators]

    @property
    def operator_cards(self) -> list[str]:
        """As many of each as fit on one page."""
        return [sign for sign in self.signs for _ in range(CARDS_PER_PAGE // len(self.signs))]

    @property
    def result_pages(self) -> list[tuple[int, ...]]:
        starts = range(0, len(self.results), CARDS_PER_PAGE)
        return [self.results[start : start + CARDS_PER_PAGE] for start in starts]


def _deck_of(level: Level) -> Deck:
    recipe, results = level.recipe, tuple(sorted(_RESULTS[level.number]))
    operators = recipe.rules.operators
    return Deck(level.name, results, level.number, operators, recipe.highest_card, recipe.jokers)


DECKS: Final = {
    **{str(number): _deck_of(level) for number, level in LEVELS.items()},
    "classic": Deck(gettext_noop("Classic"), CLASSIC_RESULTS),
}
