"""A plan labels each parked card with a slot: the place in a foundation that it is kept for.

A slot must be filled after the one before it in its row, and a card must go up before the card
that it covers. A plan in which those orders form no cycle wins, once every card has a slot.
Sets of slots are bit masks.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from games.rules.calculation.position import Move, Position, rank_at

Labels = tuple[tuple[int, ...], ...]  # The slot of each parked card, by pile, bottom first.


class Layout:
    """Slot numbers run along the first foundation's row, then the next."""

    def __init__(self, ranks: int, rows: int) -> None:
        self.ranks, self.rows = ranks, rows
        self.rank_of = [rank_at(*divmod(slot, ranks), ranks) for slot in range(ranks * rows)]
        self.slots_of = [
            [slot for slot, each in enumerate(self.rank_of) if each == rank]
            for rank in range(ranks + 1)
        ]

    def unfilled(self, heights: Sequence[int]) -> int:
        whole = 1 << self.ranks
        return sum(whole - (1 << height) << row * self.ranks for row, height in enumerate(heights))


@cache
def layout_for(ranks: int, rows: int) -> Layout:
    return Layout(ranks, rows)


class Option(NamedTuple):
    """Something to do with a new card."""

    slot: int
    pile: int | None  # None plays it straight to its foundation.
    plan: "Plan"

    @property
    def move(self) -> Move:
        if self.pile is None:
            return Move.up(None, self.slot // self.plan.layout.ranks)
        return Move.park(self.pile)


class Plan(NamedTuple):
    layout: Layout
    unseen: int  # The slots that no card has been found for.
    before: Sequence[int]  # For each slot: itself, and all that must be filled before it.
    piles: Labels

    def parking(self, slot: int, pile: int) -> "Plan | None":
        """None if the card that it would cover has to go up first."""
        before, cards = self.before, self.piles[pile]
        if cards:
            covered, needs = 1 << cards[-1], before[slot]
            if needs & covered:
                return None
            before = [mask | needs if mask & covered else mask for mask in before]
        piles = (*self.piles[:pile], (*cards, slot), *self.piles[pile + 1 :])
        return Plan(self.layout, self.unseen ^ 1 << slot, before, piles)

    def settled(self) -> "Plan":
        """Without the cards that can go up."""
        unseen, before, piles = self.unseen, self.before, []
        for cards in self.piles:
            while cards and not before[cards[-1]] & unseen:
                cards = cards[:-1]
            piles.append(cards)
        return Plan(self.layout, unseen, before, tuple(piles))

    def going_up(self) -> list[tuple[int, Move]]:
        """The slot and move of each card that can go up, in an order that works."""
        ready = sorted(
            (self.before[slot].bit_count(), slot, pile)
            for pile, cards in enumerate(self.piles)
            for slot in cards
            if not self.before[slot] & self.unseen
        )
        return [(slot, Move.up(pile, slot // self.layout.ranks)) for _, slot, pile in ready]

    def free_slots(self, rank: int) -> list[int]:
        return [slot for slot in self.layout.slots_of[rank] if self.unseen >> slot & 1]

    def options(self, rank: int) -> Iterator[Option]:
        """For a settled plan."""
        first_empty = self.piles.index(()) if () in self.piles else None
        for slot in self.free_slots(rank):
            if self.before[slot] & self.unseen == 1 << slot:
                yield Option(slot, None, self._replace(unseen=self.unseen ^ 1 << slot))
                continue
            for pile, cards in enumerate(self.piles):
                if (cards or pile == first_empty) and (plan := self.parking(slot, pile)):
                    yield Option(slot, pile, plan)


def blank_plan(position: Position) -> Plan:
    """As if no card were parked yet."""
    layout = layout_for(position.ranks, len(position.heights))
    plan = plan_from(layout, layout.unfilled(position.heights), ((),) * len(position.piles))
    assert plan is not None
    return plan


def plan_from(layout: Layout, unfilled: int, labels: Labels) -> Plan | None:
    """None if the labels form a cycle."""
    ranks, unseen = layout.ranks, unfilled
    covered_by: dict[int, int] = {}
    for cards in labels:
        covered_by.update(pairwise(cards))
        for slot in cards:
            unseen ^= 1 << slot
    before = [0] * len(layout.rank_of)
    waiting = list(range(0, len(before), ranks))  # The next slot of each unfinished row.
    while waiting:
        blocked = []
        for slot in waiting:
            mask, end = before[slot - 1] if slot % ranks else 0, slot - slot % ranks + ranks
            while slot < end:
                if slot in covered_by:
                    if not before[covered_by[slot]]:
                        blocked.append(slot)
                        break
                    mask |= before[covered_by[slot]]
                before[slot] = mask = mask | 1 << slot
                slot += 1
        if blocked == waiting:
            return None
        waiting = blocked
    return Plan(layout, unseen, before, labels)
