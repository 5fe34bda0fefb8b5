"""Could the piles be cleared if every other card were at hand? If not, no stock can save them."""

from collections.abc import Callable, Sequence

from games.solvers.calculation.plans import Labels, Layout

Piles = Sequence[Sequence[int]]


class OutOfTimeError(Exception):
    pass


def clearing(
    layout: Layout,
    heights: Sequence[int],
    piles: Piles,
    is_time_up: Callable[[], bool] = lambda: False,
) -> Labels | None:
    """Slots that would clear the piles, or None for a deadlock. It is exact, and needs no stock."""
    return _Search(layout, heights, piles, is_time_up).run()


class _Search:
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
