"""Expressions as trees, and the single steps that work them out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Final

from msgspec import Struct

OPERATORS: Final = "+-*/"
SIGNS: Final = {"+": "+", "-": "−", "*": "×", "/": "÷"}
PRECEDENCE: Final = {"+": 1, "-": 1, "*": 2, "/": 2}
CARD_PRECEDENCE: Final = 3

Number = int | Fraction


def calculate(left: Number, op: str, right: Number) -> Fraction | None:
    """The exact value, or None for a division by zero."""
    if left.denominator == right.denominator == 1:
        return _calculate_whole(left.numerator, op, right.numerator)
    return _calculate(left, op, right)


def _calculate(left: Number, op: str, right: Number) -> Fraction | None:
    match op:
        case "+":
            return Fraction(left + right)
        case "-":
            return Fraction(left - right)
        case "*":
            return Fraction(left * right)
        case _:
            return Fraction(left, right) if right else None


_calculate_whole = lru_cache(8192)(_calculate)  # Making a Fraction is slow.


def is_trivial(left: Number, op: str, right: Number) -> bool:
    """Whether a step needs no arithmetic: ±0, a − a, × 0, × 1, ÷ 1, a ÷ a or 0 ÷ a."""
    if op == "+":
        return left == 0 or right == 0
    if op == "-":
        return right == 0 or left == right
    if op == "*":
        return left in (0, 1) or right in (0, 1)
    return right == 1 or left in (0, right)


def show_number(number: Number) -> str:
    return str(number).replace("-", "−")


def _show_operand(number: Number) -> str:
    plain = number >= 0 and number.denominator == 1
    return str(number) if plain else f"({show_number(number)})"


class Question(Struct, frozen=True):
    """One operation, to be worked out."""

    left: Fraction
    op: str
    right: Fraction

    @property
    def true_value(self) -> Fraction | None:
        return calculate(self.left, self.op, self.right)

    @property
    def is_trivial(self) -> bool:
        return is_trivial(self.left, self.op, self.right)

    def gives_away(self, other: Question) -> bool:
        """Whether seeing this worked out tells the other's answer, as 7 × 8 does for 56 ÷ 7."""
        numbers, others = ({each.left, each.right, each.true_value} for each in (self, other))
        return PRECEDENCE[self.op] == PRECEDENCE[other.op] and numbers == others

    def is_told_by(self, shown: Iterable[Question]) -> bool:
        """Whether the answer can be read from these, once they are worked out on screen."""
        return any(each.true_value == self.true_value or each.gives_away(self) for each in shown)

    def __str__(self) -> str:
        return f"{_show_operand(self.left)} {SIGNS[self.op]} {_show_operand(self.right)}"


class Step(Question, frozen=True):
    """A question, with the value that the player gave for it."""

    value: Fraction

    @property
    def is_right(self) -> bool:
        return self.value == self.true_value

    @property
    def question(self) -> Question:
        return Question(self.left, self.op, self.right)

    def __str__(self) -> str:
        return f"{self.question} = {show_number(self.value)}"


@dataclass(frozen=True, slots=True)
class Operation:
    left: Expression
    op: str
    right: Expression

    def __str__(self) -> str:
        """Written with only the brackets that this tree needs."""
        own = PRECEDENCE[self.op]
        left = f"({self.left})" if precedence(self.left) < own else self.left
        right = f"({self.right})" if precedence(self.right) <= own else self.right
        return f"{left} {SIGNS[self.op]} {right}"


Expression = int | Operation


def precedence(expression: Expression) -> int:
    return CARD_PRECEDENCE if isinstance(expression, int) else PRECEDENCE[expression.op]


def numbers_in(expression: Expression) -> list[int]:
    if isinstance(expression, int):
        return [expression]
    return numbers_in(expression.left) + numbers_in(expression.right)


def operations_in(expression: Expression) -> Iterator[Operation]:
    """Each operation, in the order that it is worked out."""
    if isinstance(expression, Operation):
        yield from operations_in(expression.left)
        yield from operations_in(expression.right)
        yield expression


def work_out(expression: Expression) -> tuple[Step, ...]:
    """The true steps, last one last. Raises ZeroDivisionError."""
    steps: list[Step] = []

    def value_of(part: Expression) -> Fraction:
        if isinstance(part, int):
            return Fraction(part)
        left, right = value_of(part.left), value_of(part.right)
        value = calculate(left, part.op, right)
        if value is None:
            raise ZeroDivisionError(str(part))
        steps.append(Step(left, part.op, right, value))
        return value

    value_of(expression)
    return tuple(steps)


def way_of(steps: Iterable[Question]) -> tuple[str, ...]:
    """The same for two answers that take the same steps, in any order and either way round."""
    either = (
        s if s.op in "-/" or s.left <= s.right else Question(s.right, s.op, s.left) for s in steps
    )
    return tuple(sorted(f"{step.left} {step.op} {step.right}" for step in either))
