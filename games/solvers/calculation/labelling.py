"""Find good slots for cards that are already parked."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import combinations

from games.rules.calculation.position import Position
from games.solvers.calculation.evaluation import score
from games.solvers.calculation.plans import Labels, Plan, blank_plan, plan_from
from games.solvers.calculation.proofs import clearing


def plans_for(position: Position, width: int, remembered: Labels = ()) -> list[Plan]:
    """Up to `width` plans, by a beam search. A remembered slot is kept wherever it still fits."""
    plans = [blank_plan(position)]
    for _, pile, depth in _oldest_first(position):
        rank = position.piles[pile][depth]
        known = remembered[pile][depth : depth + 1] if pile < len(remembered) else ()
        plans = [longer for plan in plans for longer in _labelling(plan, rank, pile, known)]
        if len(plans) > width:
            plans = nlargest(width, plans, key=score)
    return plans


def any_plan(position: Position) -> Plan | None:
    """None only if the piles are deadlocked."""
    blank = blank_plan(position)
    labels = clearing(blank.layout, position.heights, position.piles)
    return None if labels is None else plan_from(blank.layout, blank.unseen, labels)


def improved(plan: Plan) -> Plan:
    """Hill-climb: give one card another slot of its rank, swapping if a card has that slot."""
    unfilled = plan.unseen | sum(1 << slot for cards in plan.piles for slot in cards)
    best, changes = score(plan), _changes(plan, unfilled)
    tried_in_vain = at = 0
    while tried_in_vain < len(changes):
        one, other = changes[at % len(changes)]
        at, tried_in_vain = at + 1, tried_in_vain + 1
        if plan.unseen >> one & plan.unseen >> other & 1:
            continue
        swap = {one: other, other: one}
        labels = tuple(tuple([swap.get(slot, slot) for slot in cards]) for cards in plan.piles)
        changed = plan_from(plan.layout, unfilled, labels)
        if changed and (value := score(changed)) > best:
            plan, best, tried_in_vain = changed, value, 1
    return plan


def _changes(plan: Plan, unfilled: int) -> list[tuple[int, int]]:
    by_rank = ([s for s in slots if unfilled >> s & 1] for slots in plan.layout.slots_of)
    return [pair for slots in by_rank for pair in combinations(slots, 2)]


def _oldest_first(position: Position) -> list[tuple[float, int, int]]:
    """A guess at the order of parking, so that each part-made plan is like one from a real game."""
    return sorted(
        ((depth + 0.5) / len(cards), pile, depth)
        for pile, cards in enumerate(position.piles)
        for depth in range(len(cards))
    )


def _labelling(plan: Plan, rank: int, pile: int, known: tuple[int, ...]) -> Iterator[Plan]:
    free = plan.free_slots(rank)
    if known and known[0] in free and (kept := plan.parking(known[0], pile)):
        yield kept
    else:
        yield from filter(None, (plan.parking(slot, pile) for slot in free))
