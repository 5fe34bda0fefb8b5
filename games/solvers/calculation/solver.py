"""Win a game whose stock is known, or prove that it cannot be won."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from heapq import nlargest
from time import monotonic
from typing import Final, Literal

from games.rules.calculation.position import DRAW, Move, Position
from games.solvers.calculation.evaluation import score
from games.solvers.calculation.exhaustive import Exhaustive, OutOfTimeError
from games.solvers.calculation.labelling import any_plan, improved, plans_for
from games.solvers.calculation.plans import Option, Plan

Status = Literal["won", "lost", "unknown"]
WIDENING: Final = 4
WIDEST_LABELLING: Final = 64


@dataclass(frozen=True, slots=True)
class Solution:
    status: Status
    moves: tuple[Move, ...] = ()  # For a win: every move to the last card, draws included.


def solve(position: Position, stock: Sequence[int], seconds: float = 2.0) -> Solution:
    """`stock` is next card first. Raises ValueError unless it is just the cards that are missing.

    Ever wider beams look for a win. After each, the exhaustive search gets as long again.
    """
    if Counter(stock) != position.in_stock:
        raise ValueError(f"the stock must hold exactly {sorted(position.in_stock.elements())}")
    deadline, cards = monotonic() + seconds, [*filter(None, [position.drawn]), *stock]
    some_plan = any_plan(position)
    if some_plan is None:
        return Solution("lost")
    exhaustive, width, seed = Exhaustive(position, cards), 1, improved(some_plan)
    while True:
        began = monotonic()
        try:
            starts = [seed, *plans_for(position, min(WIDENING * width, WIDEST_LABELLING))]
            moves = _beam(starts, cards, width, _passed(deadline))
            if moves is None:
                moves = exhaustive.run(_passed(min(deadline, 2 * monotonic() - began)))
            return (
                Solution("lost") if moves is None else Solution("won", _with_draws(position, moves))
            )
        except OutOfTimeError:
            if monotonic() >= deadline:
                return Solution("unknown")
        width *= WIDENING


def _passed(deadline: float) -> Callable[[], bool]:
    return lambda: monotonic() >= deadline


def _beam(
    starts: list[Plan], cards: Sequence[int], width: int, is_time_up: Callable[[], bool]
) -> list[Move] | None:
    lines: list[tuple[Plan, tuple[Option, ...]]] = [(plan, ()) for plan in starts]
    for rank in cards:
        scored = {}
        for start, line in lines:
            if is_time_up():
                raise OutOfTimeError
            for option in (line[-1].plan if line else start).settled().options(rank):
                key = option.plan.unseen, frozenset(option.plan.piles)
                if key not in scored:
                    scored[key] = score(option.plan), start, (*line, option)
        lines = [each[1:] for each in nlargest(width, scored.values(), key=lambda each: each[0])]
        if not lines:
            return None
    start, line = lines[0]
    moves = [move for _, move in start.going_up()]
    for option in line:
        moves += [option.move, *(move for _, move in option.plan.going_up())]
    return moves


def _with_draws(position: Position, placements: Iterable[Move]) -> tuple[Move, ...]:
    moves, is_holding = [], position.drawn is not None
    for move in placements:
        if move.from_pile is None:
            moves += [] if is_holding else [DRAW]
            is_holding = False
        moves.append(move)
    return tuple(moves)
