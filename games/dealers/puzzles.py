"""Numbered deals of Calculation, and the search for one of a wanted level."""

from dataclasses import dataclass
from hashlib import shake_256
from itertools import count
from random import Random
from typing import Final

from games.dealers import grading
from games.rules.calculation.playing import play_out
from games.rules.calculation.position import DRAW, Move, rank_at
from games.rules.calculation.variants import Variant
from games.solvers.calculation import Coach, solve

SERIES: Final = 100_000
# Each series of numbers is one way of dealing. Series 0 is a plain shuffle. The others begin from
# a perfect order, and move each card by about so many tenths of a place.
DISORDER: Final = (None, 8, 15, 25, 40, 60, 80, 110, 150, 220)
HIGHEST_NUMBER: Final = SERIES * len(DISORDER) - 1
HARDEST: Final = max(grading.LEVELS)
_FIRST_SERIES: Final = {1: 4, 2: 5, 3: 6, 4: 8, 5: 10}  # Where 10 is the plain shuffle.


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
        rate = grading.win_rate(variant.start, stock, rng)
        graded = grading.level_of(rate)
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
