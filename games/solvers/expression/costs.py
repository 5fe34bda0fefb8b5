"""How much effort a step takes. docs/learning.md gives the source of the weights."""

from math import log
from typing import Final

from games.rules.expression.tree import Number, is_trivial

STEP: Final = 2.0
SIZE: Final = 0.41
DIVISION: Final = 0.80
EQUAL_OPERANDS: Final = -0.81
CARRY: Final = 0.29
FRACTION: Final = 1.21
BOTH_COMPUTED: Final = -0.61
SCALE: Final = 0.63

CHEAPEST_STEP: Final = STEP + EQUAL_OPERANDS


def step_cost(left: Number, op: str, right: Number, value: Number) -> float:
    """The cost of `left op right = value`, where whole numbers are ints."""
    whole = type(left) is type(right) is type(value) is int
    cost = STEP if whole else STEP + FRACTION
    if is_trivial(left, op, right):
        return cost
    cost += SIZE * log(max(left, right, value, 1))
    if left == right:
        cost += EQUAL_OPERANDS
    if op == "/":
        cost += DIVISION
    elif op == "+":
        if whole and left % 10 + right % 10 > 10:
            cost += CARRY
    elif op == "-" and whole and left % 10 < right % 10:
        cost += CARRY
    return cost
