"""Try every way of playing a known stock. It alone can prove a loss that is not yet a deadlock."""

from collections.abc import Callable, Iterator, Sequence

from games.rules.calculation.position import Move, Position
from games.solvers.calculation.deadlock import OutOfTimeError, clearing
from games.solvers.calculation.plans import blank_plan, plan_from

_Heights = tuple[int, ...]
_Piles = tuple[tuple[int, ...], ...]


class Exhaustive:
    """It remembers what it has ruled out, so each `run` carries on from the last."""

    def __init__(self, position: Position, cards: Sequence[int]) -> None:
        """`cards` are the drawn card, if there is one, and then the stock."""
        self._position, self._cards = position, cards
        self._layout = blank_plan(position).layout
        self._lost: set[tuple[_Heights, _Piles]] = set()
        self._clearable: set[tuple[_Heights, _Piles]] = set()

    def run(self, is_time_up: Callable[[], bool]) -> list[Move] | None:
        """Placements that win, or None if there are none. Raises OutOfTimeError."""
        self._is_time_up = is_time_up
        return self._search(self._position.heights, self._position.piles, 0)

    def _search(self, heights: _Heights, piles: _Piles, dealt: int) -> list[Move] | None:
        key = heights, tuple(sorted(piles))
        if key in self._lost:
            return None
        if self._is_time_up():
            raise OutOfTimeError
        if dealt == len(self._cards):
            return self._clear(heights, piles)
        if (
            key in self._clearable
            or clearing(self._layout, heights, piles, self._is_time_up) is not None
        ):
            self._clearable.add(key)
            for move, new_heights, new_piles in self._following(heights, piles, self._cards[dealt]):
                rest = self._search(new_heights, new_piles, dealt + (move.from_pile is None))
                if rest is not None:
                    return [move, *rest]
        self._lost.add(key)
        return None

    def _following(
        self, heights: _Heights, piles: _Piles, drawn: int
    ) -> Iterator[tuple[Move, _Heights, _Piles]]:
        ranks = self._layout.ranks
        for row, height in enumerate(heights):
            needed = self._layout.rank_of[row * ranks + height] if height < ranks else None
            raised = (*heights[:row], height + 1, *heights[row + 1 :])
            if drawn == needed:
                yield Move.up(None, row), raised, piles
            for pile, cards in enumerate(piles):
                if cards and cards[-1] == needed:
                    yield (
                        Move.up(pile, row),
                        raised,
                        (*piles[:pile], cards[:-1], *piles[pile + 1 :]),
                    )
        for pile, cards in enumerate(piles):
            yield Move.park(pile), heights, (*piles[:pile], (*cards, drawn), *piles[pile + 1 :])

    def _clear(self, heights: _Heights, piles: _Piles) -> list[Move] | None:
        labels = clearing(self._layout, heights, piles, self._is_time_up)
        if labels is None:
            self._lost.add((heights, tuple(sorted(piles))))
            return None
        plan = plan_from(self._layout, self._layout.unfilled(heights), labels)
        assert plan is not None
        return [move for _, move in plan.going_up()]
