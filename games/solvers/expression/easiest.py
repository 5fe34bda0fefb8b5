"""The cheapest expression for one Result.

Small parts of the hand are tried first, and the best way so far prunes the larger ones. Jokers
make short ways plentiful, so the hands with the most expressions are pruned hardest.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import inf

from games.rules.cards import RANKS, Rank
from games.rules.expression import Rules
from games.rules.expression.tree import PRECEDENCE, Expression, Number, Operation, precedence
from games.solvers.expression import costs
from games.solvers.expression.joins import (
    WILD,
    Cards,
    Join,
    Shape,
    computed_sides,
    is_allowed,
    joins,
    parts,
    sorted_cards,
    splits,
    steps,
)

_Ways = dict[Number, tuple[float, Expression]]


def solution(hand: Sequence[Rank], result: int, rules: Rules = Rules()) -> Expression | None:
    """The easiest way to make the Result, or None. Its `str()` passes the judge."""
    return _Search(sorted_cards(hand), result, rules).run()


class _Search:
    def __init__(self, cards: Cards, result: int, rules: Rules) -> None:
        self.cards, self.result, self.rules = cards, result, rules
        self.best: Expression | None = None
        self.best_cost = inf
        self.tables: dict[Cards, dict[Shape, _Ways]] = {
            (card,): {Shape(): {rank: (0.0, rank) for rank in (RANKS if card == WILD else [card])}}
            for card in cards
        }

    def run(self) -> Expression | None:
        for size in range(2, len(self.cards) + 1):
            for part in parts(self.cards, size):
                self.tables[part] = defaultdict(dict)
                for one, other in splits(part):
                    self._join(part, one, other)
        return self.best

    def _join(self, part: Cards, one: Cards, other: Cards) -> None:
        for one_shape, ones in self._promising(one, other).items():
            for other_shape, others in self._promising(other, one).items():
                for join in joins(one_shape, other_shape, self.rules):
                    lefts, rights = (others, ones) if join.swapped else (ones, others)
                    self._keep_cheapest(part, lefts, join, rights, computed_sides(one, other, join))

    def _promising(self, part: Cards, partner: Cards) -> dict[Shape, _Ways]:
        """The ways on `part` that could still beat the best, once joined to `partner`."""
        partner_costs = (
            cost for ways in self.tables[partner].values() for cost, _ in ways.values()
        )
        budget = self.best_cost - costs.CHEAPEST_STEP - min(partner_costs, default=inf)
        return {
            shape: {value: way for value, way in ways.items() if way[0] < budget}
            for shape, ways in self.tables[part].items()
        }

    def _keep_cheapest(
        self, part: Cards, lefts: _Ways, join: Join, rights: _Ways, computed: tuple[bool, bool]
    ) -> None:
        op, is_whole_hand = join.op, part == self.cards
        for a, b, value in steps(lefts, op, rights, self.rules.whole_steps):
            if is_whole_hand and value != self.result:
                continue
            (left_cost, left), (right_cost, right) = lefts[a], rights[b]
            cost = left_cost + right_cost + costs.step_cost(a, op, b, value, computed)
            shape = join.shape_of(a, b)
            ways = self.tables[part][shape]
            if cost >= self.best_cost or (value in ways and cost >= ways[value][0]):
                continue
            ways[value] = (cost, _tidy(left, op, right))
            is_long_enough = len(part) >= self.rules.min_cards
            if value == self.result and is_long_enough and is_allowed(shape, self.rules):
                self.best_cost, self.best = ways[value]


def _tidy(left: Expression, op: str, right: Expression) -> Operation:
    """Order the sides of + and × for reading: the fewest brackets, then the worked part first."""
    if op in "+*" and precedence(left) != PRECEDENCE[op]:
        worked_first = isinstance(left, int) and not isinstance(right, int)
        if worked_first or precedence(right) == PRECEDENCE[op]:
            left, right = right, left
    return Operation(left, op, right)
