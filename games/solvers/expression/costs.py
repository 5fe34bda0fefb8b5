"""How much effort a step takes. docs/learning.md says where the weights come from."""

from dataclasses import dataclass
from math import exp, log
from typing import Final

from games.rules.expression.tree import Number, Question, is_trivial


@dataclass(frozen=True, slots=True)
class Weights:
    """As fitted by benchmarks/fit_difficulty.py."""

    trivial: float = 0.45  # Such as × 1 or a − a. No term from `held_value` on is then added.
    fraction: float = 0.96  # An operand or the value is not whole.
    both_computed: float = -0.56  # Neither operand is a card.
    held_value: float = 0.26  # Times ln x, for each computed operand x that is held in mind.
    smaller_number: float = 0.14  # Times ln of the smaller of the two that are added or multiplied.
    by_one: float = -0.71  # Adding or subtracting 1.
    division: float = 0.69
    equal_operands: float = -0.76
    repeat: float = 0.27  # n equal choices of cards count as n ** (1 − repeat).


WEIGHTS: Final = Weights()
SCALE: Final = 0.82
STEP: Final = 2.0  # Assumed: the data has only three-step answers.
CHEAPEST_STEP: Final = STEP + WEIGHTS.both_computed + min(WEIGHTS.by_one, WEIGHTS.equal_operands)


def step_cost(
    left: Number,
    op: str,
    right: Number,
    value: Number,
    computed: tuple[bool, bool],
    weights: Weights = WEIGHTS,
) -> float:
    """The cost of `left op right = value`, where whole numbers are ints.

    `computed` says of each operand whether it is an earlier step's value rather than a card.
    """
    whole = type(left) is type(right) is type(value) is int
    cost = STEP if whole else STEP + weights.fraction
    if computed[0] and computed[1]:
        cost += weights.both_computed
    # This runs thousands of times for each hand, so the common case makes no call.
    if (left <= 1 or right <= 1 or left == right) and is_trivial(left, op, right):
        return cost + weights.trivial
    if computed[0] and left > 1:
        cost += weights.held_value * log(left)
    if computed[1] and right > 1:
        cost += weights.held_value * log(right)
    partner = left if op in "+*" else value
    smaller = partner if partner < right else right
    if smaller > 1:
        cost += weights.smaller_number * log(smaller)
    if op == "/":
        cost += weights.division
    elif whole and (right == 1 or (left == 1 and op == "+")):
        return cost + weights.by_one
    return cost + weights.equal_operands if left == right else cost


def worth_of(equal_choices: int) -> float:
    """A second 7 in the hand makes a way easier to see, but not twice as easy."""
    return float(equal_choices ** (1 - WEIGHTS.repeat))


def difficulty_of(weight: float, result: Number) -> float:
    """From the summed exp(−cost) of a Result's ways. The Result is one more value to hold."""
    return SCALE * (WEIGHTS.held_value * log(max(result, 1)) - log(weight))


def difficulty_of_question(question: Question) -> float:
    """As if it were the only way to its answer, from two cards."""
    left, right, value = map(_size, (question.left, question.right, question.true_value or 0))
    return difficulty_of(exp(-step_cost(left, question.op, right, value, (False, False))), value)


def _size(number: Number) -> Number:
    size: Number = number if number >= 0 else -number
    return size.numerator if size.denominator == 1 else size
