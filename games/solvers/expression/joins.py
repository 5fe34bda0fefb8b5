"""How two parts of a hand join into one expression. Both searches are built on this."""

from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import Final, NamedTuple

from games.rules.cards import JOKER, RANKS, Rank
from games.rules.expression import Rules
from games.rules.expression.tree import CARD_PRECEDENCE, OPERATORS, PRECEDENCE, Number, is_trivial

MAX_HAND: Final = 6
WILD: Final = 0  # A Joker, as a number so that hands sort.

Cards = tuple[int, ...]  # Sorted.


class Shape(NamedTuple):
    """What the rules need to know of an expression, besides its value.

    A field that the rules ignore keeps its default, so that equal values share one entry.
    """

    precedence: int = CARD_PRECEDENCE
    operators: str = ""
    has_required: bool = False


class Join(NamedTuple):
    op: str
    swapped: bool  # The second part stands on the left.
    shape: Shape
    shape_unless_trivial: (
        Shape | None
    )  # Set when this step would be the one that the rules require.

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
