"""Win a game whose stock is known, or prove that it cannot be won."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from time import monotonic
from typing import Literal

from games.rules.calculation.position import DRAW, Move, Position
from games.solvers.calculation.beam import Beam
from games.solvers.calculation.plans import blank_plan
from games.solvers.calculation.proofs import Exhaustive, OutOfTimeError, clearing

Status = Literal["won", "lost", "unknown"]


@dataclass(frozen=True, slots=True)
class Solution:
    status: Status
    moves: tuple[Move, ...] = ()  # For a win: every move to the last card, draws included.


def solve(position: Position, stock: Sequence[int], seconds: float = 2.0) -> Solution:
    """`stock` is next card first. Raises ValueError unless it is just the cards that are missing.

    Beams look for a win. After each run, the exhaustive search gets as long again.
    """
    if Counter(stock) != position.in_stock:
        raise ValueError(f"the stock must hold exactly {sorted(position.in_stock.elements())}")
    deadline, cards = monotonic() + seconds, [*filter(None, [position.drawn]), *stock]
    layout = blank_plan(position).layout
    try:
        labels = clearing(layout, position.heights, position.piles, _passed(deadline))
    except OutOfTimeError:
        return Solution("unknown")
    if labels is None:
        return Solution("lost")
    beam, exhaustive, width = Beam(position, cards, labels), Exhaustive(position, cards), 2
    while True:
        began = monotonic()
        try:
            moves = beam.run(width, _passed(deadline))
            if moves is None:
                moves = exhaustive.run(_passed(min(deadline, 2 * monotonic() - began)))
            if moves is None:
                return Solution("lost")
            return Solution("won", _with_draws(position, moves))
        except OutOfTimeError:
            if monotonic() >= deadline:
                return Solution("unknown")
        width += 1


def _passed(deadline: float) -> Callable[[], bool]:
    return lambda: monotonic() >= deadline


def _with_draws(position: Position, placements: Iterable[Move]) -> tuple[Move, ...]:
    moves, is_holding = [], position.drawn is not None
    for move in placements:
        if move.from_pile is None:
            moves += [] if is_holding else [DRAW]
            is_holding = False
        moves.append(move)
    return tuple(moves)
