"""The two exact searches, which alone can prove a loss: for a deadlock, and through a stock."""

from collections.abc import Callable, Iterator, Sequence

from games.rules.calculation.position import Move, Position
from games.solvers.calculation.plans import Labels, Layout, blank_plan, plan_from

Piles = Sequence[Sequence[int]]

_Heights = tuple[int, ...]
_Piles = tuple[tuple[int, ...], ...]


class OutOfTimeError(Exception):
    pass


def clearing(
    layout: Layout,
    heights: Sequence[int],
    piles: Piles,
    is_time_up: Callable[[], bool] = lambda: False,
) -> Labels | None:
    """Slots that would clear the piles with every other card at hand, or None for a deadlock."""
    return _Clearing(layout, heights, piles, is_time_up).run()


class _Clearing:
    """Each step sends one top card up, after just the cards at hand that lead to its slot."""

    def __init__(
        self, layout: Layout, heights: Sequence[int], piles: Piles, is_time_up: Callable[[], bool]
    ) -> None:
        self.layout, self.piles, self.is_time_up = layout, piles, is_time_up
        self.next_slot = [row * layout.ranks + height for row, height in enumerate(heights)]
        self.depths = [len(pile) for pile in piles]
        self.labels = [[0] * len(pile) for pile in piles]
        self.failed: set[tuple[int, ...]] = set()
        self.at_hand = [
            sum(slot >= self.next_slot[slot // layout.ranks] for slot in slots)
            - sum(pile.count(rank) for pile in piles)
            for rank, slots in enumerate(layout.slots_of)
        ]

    def run(self) -> Labels | None:
        return tuple(map(tuple, self.labels)) if self._clears() else None

    def _clears(self) -> bool:
        key = (*self.next_slot, *self.depths)
        if not any(self.depths) or key in self.failed:
            return key not in self.failed
        self.failed.add(key)
        if len(self.failed) % 500 == 0 and self.is_time_up():
            raise OutOfTimeError
        return any(self._clears_after(slot, pile) for _, slot, pile in self._steps())

    def _steps(self) -> list[tuple[int, int, int]]:
        """Those that spend the fewest cards at hand first."""
        layout, steps = self.layout, []
        for pile, depth in enumerate(self.depths):
            for slot in layout.slots_of[self.piles[pile][depth - 1]] if depth else ():
                first = self.next_slot[slot // layout.ranks]
                if slot >= first and all(map(self.at_hand.__getitem__, layout.rank_of[first:slot])):
                    steps.append((slot - first, slot, pile))
        return sorted(steps)

    def _clears_after(self, slot: int, pile: int) -> bool:
        row = slot // self.layout.ranks
        first = self.next_slot[row]
        spent = self.layout.rank_of[first:slot]
        for rank in spent:
            self.at_hand[rank] -= 1
        self.next_slot[row] = slot + 1
        self.depths[pile] -= 1
        self.labels[pile][self.depths[pile]] = slot
        if self._clears():
            return True
        self.depths[pile] += 1
        self.next_slot[row] = first
        for rank in spent:
            self.at_hand[rank] += 1
        return False


class Exhaustive:
    """Tries every way of playing a known stock. Each `run` carries on from the last."""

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
                    lowered = (*piles[:pile], cards[:-1], *piles[pile + 1 :])
                    yield Move.up(pile, row), raised, lowered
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
