"""Numbered deals of Calculation, graded by how often a modest robot wins them."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import shake_256
from itertools import count
from random import Random
from typing import Final

from games.rules.calculation.playing import play_out
from games.rules.calculation.position import DRAW, Move, Position, rank_at
from games.rules.calculation.variants import Variant
from games.solvers.calculation import Coach, solve

SERIES: Final = 100_000
# Each series of numbers is one way of dealing. Series 0 is a plain shuffle. The others begin from
# a perfect order, and move each card by about so many tenths of a place.
DISORDER: Final = (None, 8, 15, 25, 40, 60, 80, 110, 150, 220)
HIGHEST_NUMBER: Final = SERIES * len(DISORDER) - 1
_FIRST_SERIES: Final = {1: 4, 2: 5, 3: 6, 4: 8, 5: 10}  # Where 10 is the plain shuffle.

PLAYS: Final = 100
CARELESS: Final = 0.1  # The share of cards that the robot parks at random.
LEVELS: Final = {1: 0.8, 2: 0.55, 3: 0.3, 4: 0.1, 5: 0.0}  # The lowest win rate of each.
HARDEST: Final = max(LEVELS)


@dataclass(frozen=True, slots=True)
class GradedDeal:
    number: int
    level: int
    win_rate: float
    solution: tuple[Move, ...]


def stock_of(variant: Variant, number: int) -> tuple[int, ...]:
    """The same on every machine and in every release, so it uses a hash and whole numbers only."""
    if not 1 <= number <= HIGHEST_NUMBER:
        raise ValueError(f"deals are numbered from 1 to {HIGHEST_NUMBER}, not {number}")
    digest = shake_256(f"{variant.key} {number}".encode()).digest(4096)
    chances = (int.from_bytes(digest[at : at + 4], "big") for at in count(0, 4))
    start, disorder = variant.start, DISORDER[number // SERIES]
    rows = [row for row, height in enumerate(start.heights) for _ in range(height, start.ranks)]
    places = [iter(range(height, start.ranks)) for height in start.heights]
    interleaved = sorted(rows, key=lambda _: next(chances))
    in_order = [rank_at(row, next(places[row]), start.ranks) for row in interleaved]

    def moved_to(place: int) -> int:
        if disorder is None:
            return next(chances)
        # Twelve even chances add up to nearly a normal one, with a deviation of 2 ** 32.
        return (10 * place << 32) + disorder * sum(next(chances) for _ in range(12))

    return tuple(in_order[place] for place in sorted(range(len(in_order)), key=moved_to))


def shuffled(rng: Random) -> int:
    return rng.randrange(1, SERIES)


def make_deals(variant: Variant, level: int, wanted: int, seed: int) -> list[GradedDeal]:
    """Each is graded at the level, and its solution has been replayed through the rules."""
    rng, series, deals = Random(seed), _FIRST_SERIES[level], list[GradedDeal]()
    while len(deals) < wanted:
        number = series % len(DISORDER) * SERIES + shuffled(rng)
        stock = stock_of(variant, number)
        rate = win_rate(variant.start, stock, rng)
        graded = level_of(rate)
        series = max(1, min(len(DISORDER), series + (graded < level) - (graded > level)))
        # A deal that the robot never loses has nothing in it to decide.
        series = min(len(DISORDER), series + (rate == 1))
        if graded == level and rate < 1 and (moves := _solution(variant, stock, level)):
            if not play_out(variant.start, stock, moves).is_won:
                raise AssertionError(f"the solution of deal {number} does not win it")
            deals.append(GradedDeal(number, level, rate, moves))
    return deals


def coach_moves(variant: Variant, stock: tuple[int, ...]) -> tuple[Move, ...] | None:
    """The coach's game with the stock hidden, if it wins."""
    coach, position, cards, moves = Coach(), variant.start, iter(stock), []
    while move := coach.advise(position):
        position = position.drawing(next(cards)) if move == DRAW else position.after(move)
        moves.append(move)
    return tuple(moves) if position.is_won else None


def _solution(variant: Variant, stock: tuple[int, ...], level: int) -> tuple[Move, ...] | None:
    """The hardest deals must be won without peeking, or they would not be fair."""
    if level == HARDEST:
        return coach_moves(variant, stock)
    return solve(variant.start, stock, seconds=0.5).moves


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
