"""A player that sees only what a child sees, and can say what each card is for."""

from collections.abc import Iterable, Iterator
from typing import Final

from games.rules.calculation.position import DRAW, Move, Position
from games.rules.calculation.state import Advice
from games.solvers.calculation.evaluation import score
from games.solvers.calculation.labelling import any_plan, improved, plans_for
from games.solvers.calculation.plans import Labels, Option, Plan, blank_plan, plan_from

TAKEOVER_WIDTH: Final = 12
RESCUE_WIDTH: Final = 48


class Coach:
    """One for each game. Give `labels` to a new Coach to carry on with the same plan."""

    def __init__(self, labels: Labels = ()) -> None:
        self.labels = labels

    def advise(self, position: Position) -> Move | None:
        """A legal move, or None if the game is won or the coach sees no way to win it."""
        advice = self.explain(position)
        return advice.move if advice else None

    def explain(self, position: Position) -> Advice | None:
        plan = None if position.is_won else self._plan_for(position)
        if plan is None:
            return None
        if position.drawn is None and plan.unseen:
            # Cards wait on their piles until the next is seen, since their slots may yet change.
            self.labels = plan.piles
            return Advice(DRAW)
        option = None
        if position.drawn is not None:
            choice = _best([plan], position.drawn) or _best(_rescues(position), position.drawn)
            if choice is None:
                return None
            plan, option = choice
        self.labels = plan.piles
        if ready := plan.going_up():
            slot, move = ready[0]
            return Advice(move, slot)
        assert option is not None
        self.labels = option.plan.piles
        covers = plan.piles[option.pile][-1:] if option.pile is not None else ()
        return Advice(option.move, option.slot, *covers)

    def _plan_for(self, position: Position) -> Plan | None:
        """The remembered plan, mended where the player has not followed it."""
        plans = plans_for(position, TAKEOVER_WIDTH, self.labels)
        if len(plans) == 1 and _begins(self.labels, plans[0].piles):
            has_cleared = sum(map(len, plans[0].piles)) < sum(map(len, self.labels))
            return plans[0] if has_cleared else improved(plans[0])
        plans += plans_for(position, TAKEOVER_WIDTH) if self.labels else []
        plan = max(plans, key=score, default=None) or any_plan(position)
        return improved(plan) if plan else None


def _begins(labels: Labels, piles: Labels) -> bool:
    padded = (*labels, *[()] * len(piles))
    return all(known[: len(cards)] == cards for known, cards in zip(padded, piles, strict=False))


def _best(plans: Iterable[Plan], rank: int) -> tuple[Plan, Option] | None:
    choices = ((plan, option) for plan in plans for option in plan.settled().options(rank))
    return max(choices, key=lambda choice: score(choice[1].plan), default=None)


def _rescues(position: Position) -> Iterator[Plan]:
    """Other plans, for when the drawn card has no place in the usual one."""
    yield from plans_for(position, RESCUE_WIDTH)
    blank = blank_plan(position)
    for pile in range(len(position.piles)):
        if parked := any_plan(position.after(Move.park(pile))):
            labels = [*improved(parked).piles]
            labels[pile] = labels[pile][:-1]
            if plan := plan_from(blank.layout, blank.unseen, tuple(labels)):
                yield plan
