"""Search a hand: for all its Results at once, by dynamic programming, or for one's cheapest way.

Each expression weighs exp(−cost). A Result's difficulty falls as the weight of its ways grows.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from math import exp, inf
from types import MappingProxyType
from typing import Final, NamedTuple

from games.rules.cards import JOKER, RANKS, Rank
from games.rules.expression import Rules
from games.rules.expression.tree import (
    CARD_PRECEDENCE,
    OPERATORS,
    PRECEDENCE,
    Expression,
    Number,
    Operation,
    is_trivial,
    precedence,
)
from games.solvers.expression import costs

MAX_HAND: Final = 6
HIGHEST_RESULT: Final = 100
WILD: Final = 0  # A Joker, as a number so that hands sort.

Cards = tuple[int, ...]  # Sorted.
_Ways = dict[Number, tuple[float, Expression]]


class Shape(NamedTuple):
    """What the rules need to know of an expression, besides its value.

    A field that the rules ignore keeps its default, so that equal values share one entry.
    """

    precedence: int = CARD_PRECEDENCE
    operators: str = ""
    has_required: bool = False


_Weights = dict[Shape, dict[Number, float]]


class Join(NamedTuple):
    """How two parts of a hand make one expression. Both searches are built on this."""

    op: str
    swapped: bool  # The second part stands on the left.
    shape: Shape
    shape_unless_trivial: Shape | None  # Set if this would be the step that the rules require.

    def shape_of(self, left: Number, right: Number) -> Shape:
        if self.shape_unless_trivial and not is_trivial(left, self.op, right):
            return self.shape_unless_trivial
        return self.shape


def computed_sides(one: Cards, other: Cards, join: Join) -> tuple[bool, bool]:
    """Whether the left and the right operand are computed values, rather than cards."""
    left, right = (other, one) if join.swapped else (one, other)
    return len(left) > 1, len(right) > 1


def is_allowed(shape: Shape, rules: Rules) -> bool:
    """Whether a whole expression of this shape is an answer."""
    return shape.has_required or rules.must_use is None


def sorted_cards(hand: Sequence[Rank]) -> Cards:
    if len(hand) > MAX_HAND:
        raise ValueError(f"a hand holds at most {MAX_HAND} cards, not {len(hand)}")
    for rank in hand:
        if rank != JOKER and (type(rank) is not int or rank not in RANKS):
            raise ValueError(f"a card is 1 to 13 or JOKER, not {rank!r}")
    return tuple(sorted(WILD if rank == JOKER else rank for rank in hand))


def parts(cards: Cards, size: int) -> Counter[Cards]:
    """Each distinct choice of cards, and in how many ways it can be picked."""
    return Counter(combinations(cards, size))


@lru_cache(maxsize=4096)
def splits(cards: Cards) -> Counter[tuple[Cards, Cards]]:
    """Each way to part the cards in two, ignoring which part comes first."""
    found: Counter[tuple[Cards, Cards]] = Counter()
    for mask in range(1, 1 << (len(cards) - 1)):
        chosen = tuple(card for at, card in enumerate(cards) if mask >> at & 1)
        rest = tuple(card for at, card in enumerate(cards) if not mask >> at & 1)
        found[min(chosen, rest), max(chosen, rest)] += 1
    return found


@lru_cache(maxsize=4096)
def joins(one: Shape, other: Shape, rules: Rules) -> tuple[Join, ...]:
    """Each way that the rules allow to put an operator between two parts."""
    found = []
    has_required = one.has_required or other.has_required
    for op in (op for op in OPERATORS if op in rules.operators):
        used = "" if rules.copies is None else "".join(sorted(one.operators + other.operators + op))
        if rules.copies is not None and max(map(used.count, used)) > rules.copies:
            continue
        own = PRECEDENCE[op]
        shape = Shape(CARD_PRECEDENCE if rules.brackets else own, used, has_required)
        meeting = shape._replace(has_required=True) if op == rules.must_use else None
        for swapped, (left, right) in ((False, (one, other)), (True, (other, one))):
            if rules.brackets or left.precedence >= own < right.precedence:
                found.append(Join(op, swapped, shape, meeting))
                if op in "+*":
                    break
    return tuple(found)


def steps(
    lefts: Collection[Number], op: str, rights: Collection[Number], whole: bool
) -> list[tuple[Number, Number, Number]]:
    """Each (left, right, value) with no negative value. Whole values are always ints."""
    found: list[tuple[Number, Number, Number]]
    if op == "+":
        found = [(a, b, a + b) for a in lefts for b in rights]
    elif op == "-":
        found = [(a, b, a - b) for a in lefts for b in rights if a >= b]
    elif op == "*":
        found = [(a, b, a * b) for a in lefts for b in rights]
    elif whole:
        found = [(a, b, a // b) for a in lefts for b in rights if b and not a % b]
    else:
        found = [(a, b, Fraction(a, b)) for a in lefts for b in rights if b]
    if whole:
        return found
    return [(a, b, value.numerator if value.denominator == 1 else value) for a, b, value in found]


@dataclass(frozen=True, slots=True)
class Prospect:
    """What a hand offers for one Result."""

    difficulty: float
    card_counts: frozenset[int]


def survey(hand: Sequence[Rank], rules: Rules = Rules()) -> Mapping[int, Prospect]:
    """Each Result from 1 to 100 that the hand can make. A Joker is rated at its best value."""
    return _survey(sorted_cards(hand), rules, range(1, HIGHEST_RESULT + 1))


def reachable(hand: Sequence[Rank], rules: Rules = Rules()) -> dict[int, set[int]]:
    """Each Result from 1 to 100 that the hand can make, with the card counts that make it."""
    return {result: set(prospect.card_counts) for result, prospect in survey(hand, rules).items()}


def difficulty(hand: Sequence[Rank], result: int, rules: Rules = Rules()) -> float | None:
    """Higher is harder. None if the Result cannot be made."""
    if 1 <= result <= HIGHEST_RESULT:
        prospect = survey(hand, rules).get(result)
    else:
        prospect = _survey(sorted_cards(hand), rules, range(result, result + 1)).get(result)
    return prospect.difficulty if prospect else None


def forget() -> None:
    """Empty the caches, for measuring from cold."""
    for cached in (_columns, _weights_of_part, splits, joins):
        cached.cache_clear()


def _survey(cards: Cards, rules: Rules, wanted: range) -> Mapping[int, Prospect]:
    results, difficulties, counts = _columns(cards, rules, wanted)
    return MappingProxyType(dict(zip(results, map(Prospect, difficulties, counts), strict=True)))


@cache
def _shared(counts: frozenset[int]) -> frozenset[int]:
    return counts


@lru_cache(maxsize=8192)  # A level has a few thousand hands, so a dealer soon knows most of them.
def _columns(
    cards: Cards, rules: Rules, wanted: range
) -> tuple[Sequence[int], Sequence[float], Sequence[frozenset[int]]]:
    """The Results and their prospects, in under 3 KB."""
    plain = tuple(card for card in cards if card != WILD)
    best: dict[int, float] = defaultdict(float)
    counts: dict[int, set[int]] = defaultdict(set)
    for stand_ins in combinations_with_replacement(RANKS, len(cards) - len(plain)):
        filled = tuple(sorted(plain + stand_ins))
        total: dict[int, float] = defaultdict(float)
        for size in range(rules.min_cards, len(filled) + 1):
            for result, weight in _weights_of_size(filled, size, rules, wanted).items():
                total[result] += weight
                counts[result].add(size)
        for result, weight in total.items():
            best[result] = max(best[result], weight)
    results = sorted(best)
    return (
        results,
        array("d", [costs.difficulty_of(best[result], result) for result in results]),
        [_shared(frozenset(counts[result])) for result in results],
    )


def _weights_of_size(cards: Cards, size: int, rules: Rules, wanted: range) -> dict[int, float]:
    total: dict[int, float] = defaultdict(float)
    for part, picks in parts(cards, size).items():
        # Nothing is built on the whole hand, so its unwanted values need no weighing.
        table = _weigh(part, rules, wanted) if part == cards else _weights_of_part(part, rules)
        for weights in (table[shape] for shape in table if is_allowed(shape, rules)):
            for value, weight in weights.items():
                if type(value) is int and value in wanted:
                    total[value] += costs.worth_of(picks) * weight
    return total


@lru_cache(maxsize=1024)
def _weights_of_part(cards: Cards, rules: Rules) -> _Weights:
    return _weigh(cards, rules, None)


def _weigh(cards: Cards, rules: Rules, wanted: range | None) -> _Weights:
    """The summed weight of every expression that uses all these cards, by shape and value."""
    if len(cards) == 1:
        return {Shape(): {cards[0]: 1.0}}
    table: _Weights = defaultdict(lambda: defaultdict(float))
    step_cost = costs.step_cost
    for (one, other), picks in splits(cards).items():
        factor = costs.worth_of(picks)
        for one_shape, ones in _weights_of_part(one, rules).items():
            for other_shape, others in _weights_of_part(other, rules).items():
                for join in joins(one_shape, other_shape, rules):
                    lefts, rights = (others, ones) if join.swapped else (ones, others)
                    computed = computed_sides(one, other, join)
                    op, weights = join.op, table[join.shape]
                    for a, b, value in steps(lefts, op, rights, rules.whole_steps):
                        if wanted is None or (type(value) is int and value in wanted):
                            if join.shape_unless_trivial:
                                weights = table[join.shape_of(a, b)]
                            ease = exp(-step_cost(a, op, b, value, computed))
                            weights[value] += factor * lefts[a] * rights[b] * ease
    return table


def solution(hand: Sequence[Rank], result: int, rules: Rules = Rules()) -> Expression | None:
    """The easiest way to make the Result, or None. Its `str()` passes the judge."""
    return _Cheapest(sorted_cards(hand), result, rules).run()


class _Cheapest:
    """Small parts of the hand are tried first, and the best way so far prunes the larger ones.

    Jokers make short ways plentiful, so the hands with the most expressions are pruned hardest.
    """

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
