"""Rule a plan out early, when a card that is known to be coming will find no place."""

from collections.abc import Sequence
from functools import cache

from games.solvers.calculation.plans import Layout, Plan


class Foresight:
    """For one point in a known stock. Times are counted in cards from now."""

    def __init__(self, layout: Layout, coming: Sequence[int]) -> None:
        self._ranks = [
            (
                slots,
                sum(1 << slot for slot in slots),
                [at for at, each in enumerate(coming) if each == rank],
            )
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
