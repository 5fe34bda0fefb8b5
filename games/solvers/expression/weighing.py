"""All Results of a hand at once, by dynamic programming over its parts.

Each expression weighs exp(−cost). A Result's difficulty falls as the weight of its ways grows.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from math import exp
from types import MappingProxyType
from typing import Final

from games.rules.cards import RANKS, Rank
from games.rules.expression import Rules
from games.rules.expression.tree import Number
from games.solvers.expression import costs
from games.solvers.expression.joins import (
    WILD,
    Cards,
    Shape,
    computed_sides,
    is_allowed,
    joins,
    parts,
    sorted_cards,
    splits,
    steps,
)

HIGHEST_RESULT: Final = 100

_Weights = dict[Shape, dict[Number, float]]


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
    for cached in (_survey, _weights_of_part, splits, joins):
        cached.cache_clear()


@lru_cache(maxsize=64)
def _survey(cards: Cards, rules: Rules, wanted: range) -> Mapping[int, Prospect]:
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
    return MappingProxyType(
        {
            result: Prospect(costs.difficulty_of(best[result], result), frozenset(counts[result]))
            for result in sorted(best)
        }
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
