"""Grade a Calculation deal by how often a modest robot wins it."""

from collections.abc import Sequence
from random import Random
from typing import Final

from games.rules.calculation.position import Position, rank_at

PLAYS: Final = 100
CARELESS: Final = 0.1  # The share of cards that it parks at random.
LEVELS: Final = {1: 0.8, 2: 0.55, 3: 0.3, 4: 0.1, 5: 0.0}  # The lowest win rate of each.


def level_of(win_rate: float) -> int:
    return next(level for level, lowest in LEVELS.items() if win_rate >= lowest)


def win_rate(start: Position, stock: Sequence[int], rng: Random) -> float:
    return sum(_Robot(start, rng).wins(stock) for _ in range(PLAYS)) / PLAYS


class _Robot:
    """Plays up when it can, keeps a pile for Kings, and covers a card that is needed later."""

    def __init__(self, start: Position, rng: Random) -> None:
        self.ranks, self.rng = start.ranks, rng
        self.piles = [list(pile) for pile in start.piles]
        self.rows = [  # What each foundation still needs, next first.
            [rank_at(row, place, start.ranks) for place in range(height, start.ranks)]
            for row, height in enumerate(start.heights)
        ]

    def wins(self, stock: Sequence[int]) -> bool:
        for rank in stock:
            if self._play_up(rank):
                self._clear_piles()
            else:
                self._pile_for(rank).append(rank)
        return not any(self.rows)

    def _play_up(self, rank: int) -> bool:
        for row in self.rows:
            if row and row[0] == rank:
                del row[0]
                return True
        return False

    def _clear_piles(self) -> None:
        while pile := next((p for p in self.piles if p and self._play_up(p[-1])), None):
            pile.pop()

    def _pile_for(self, rank: int) -> list[int]:
        if self.rng.random() < CARELESS:
            return self.rng.choice(self.piles)
        if rank == self.ranks or len(self.piles) == 1:
            return self.piles[-1]
        return max(self.piles[:-1], key=lambda pile: self._liking(rank, pile) + self.rng.random())

    def _liking(self, rank: int, pile: list[int]) -> int:
        if not pile:
            return 0
        top = pile[-1]
        if any(top in row[1:] and row[row.index(top) - 1] == rank for row in self.rows):
            return 20  # It builds a run backwards.
        later = self._soonest(top) - self._soonest(rank)
        return 10 - later if later > 0 else later - 2

    def _soonest(self, rank: int) -> int:
        return min(row.index(rank) for row in self.rows if rank in row)
