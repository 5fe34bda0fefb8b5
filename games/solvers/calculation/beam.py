"""Look for a win by following only the most promising plans through a known stock.

A King at the bottom of a pile holds nothing up, and can finish whichever row is left over. So it
is *shelved*: left out of the plan, which keeps every King's slot open for the Kings still to come.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from heapq import nlargest
from itertools import dropwhile
from random import Random
from typing import Final, NamedTuple

from games.rules.calculation.position import Move, Position
from games.solvers.calculation.evaluation import score
from games.solvers.calculation.labelling import improved, plans_for
from games.solvers.calculation.plans import Labels, Layout, Plan, blank_plan
from games.solvers.calculation.proofs import OutOfTimeError

LABELLINGS: Final = 16
# Lines in one beam share their early mistakes, so many narrow, noisy runs beat one wide run.
NOISE: Final = 80


class _Line(NamedTuple):
    plan: Plan  # Settled.
    moves: tuple[Move, ...]
    shelved: tuple[int, ...]  # The pile of each such King.

    def then(self, plan: Plan, *moves: Move) -> "_Line":
        going_up = (move for _, move in plan.going_up())
        return _Line(plan.settled(), (*self.moves, *moves, *going_up), self.shelved)

    def following(self, rank: int) -> Iterator["_Line"]:
        plan = self.plan
        if rank == plan.layout.ranks and () in plan.piles:
            pile = plan.piles.index(())
            yield _Line(plan, (*self.moves, Move.park(pile)), (*self.shelved, pile))
        else:
            yield from (self.then(option.plan, option.move) for option in plan.options(rank))

    @property
    def promise(self) -> int:
        spare = self.plan.free_slots(self.plan.layout.ranks)[: len(self.shelved)]
        return score(self.plan._replace(unseen=self.plan.unseen ^ sum(1 << s for s in spare)))


class Beam:
    def __init__(self, position: Position, cards: Sequence[int], clearing: Labels) -> None:
        """`cards` are the drawn card, if there is one, and then the stock.

        `clearing` is any one way to clear the piles.
        """
        self._ranks, self._cards, self._rng = position.ranks, cards, Random(0)
        self._first_lines = _first_lines(position, clearing)
        layout = blank_plan(position).layout
        self._foresights = [_Foresight(layout, cards[dealt + 1 :]) for dealt in range(len(cards))]

    def run(self, width: int, is_time_up: Callable[[], bool]) -> list[Move] | None:
        """Placements that win, or None, which proves nothing. Raises OutOfTimeError."""
        lines = self._first_lines
        for rank, foresight in zip(self._cards, self._foresights, strict=True):
            longer = {}
            for line in lines:
                if is_time_up():
                    raise OutOfTimeError
                for each in line.following(rank):
                    key = each.plan.unseen, frozenset(each.plan.piles)
                    if key not in longer and not foresight.rules_out(each.plan):
                        longer[key] = each.promise + self._rng.gauss(0, NOISE), each
            lines = [each for _, each in nlargest(width, longer.values(), key=lambda pair: pair[0])]
        for plan, moves, shelved in lines:
            last_slots = zip(shelved, plan.free_slots(self._ranks), strict=True)
            return [*moves, *(Move.up(pile, slot // self._ranks) for pile, slot in last_slots)]
        return None


def _first_lines(position: Position, clearing: Labels) -> list[_Line]:
    piles = tuple(tuple(dropwhile(position.ranks.__eq__, cards)) for cards in position.piles)
    shelved = [pile for pile, cards in enumerate(position.piles) for _ in cards[len(piles[pile]) :]]
    known = tuple(
        slots[len(slots) - len(rest) :] for slots, rest in zip(clearing, piles, strict=True)
    )
    bare = replace(position, piles=piles)
    plans = [*map(improved, plans_for(bare, 1, known)), *plans_for(bare, LABELLINGS)]
    return [_Line(plan, (), tuple(shelved)).then(plan) for plan in plans]


class _Foresight:
    """Rules a plan out when a coming card will find no place. Times count cards from now."""

    def __init__(self, layout: Layout, coming: Sequence[int]) -> None:
        arrivals = defaultdict(list)
        for at, rank in enumerate(coming):
            arrivals[rank].append(at)
        self._ranks = [
            (slots, sum(1 << slot for slot in slots), arrivals[rank])
            for rank, slots in enumerate(layout.slots_of)
        ]
        self._seen_by = cache(self._earliest_all_seen)

    def rules_out(self, plan: Plan) -> bool:
        """For a settled plan. The nth card of a rank needs n slots that could be open by then."""
        if not all(plan.piles):
            return False
        tops, before = sum(1 << cards[-1] for cards in plan.piles), plan.before
        for slots, mask, arrivals in self._ranks:
            shut = [s for s in slots if before[s] & tops == tops and plan.unseen >> s & 1]
            if shut:
                already_open = (plan.unseen & mask).bit_count() - len(shut)
                openings = sorted(self._opening(plan, slot) for slot in shut)
                if any(map(int.__ge__, openings, arrivals[already_open:])):
                    return True
        return False

    def _opening(self, plan: Plan, slot: int) -> int:
        """The earliest time at which some pile could be out of this slot's way."""
        needs = plan.before[slot]
        deepest = (next(card for card in cards if needs >> card & 1) for cards in plan.piles)
        return min(self._seen_by(plan.before[card] & plan.unseen) for card in deepest)

    def _earliest_all_seen(self, wanted: int) -> int:
        return max(
            arrivals[(wanted & mask).bit_count() - 1]
            for _, mask, arrivals in self._ranks
            if wanted & mask
        )
