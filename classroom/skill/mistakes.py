"""Name the kind of a wrong answer, and tell a habit from bad luck."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import zip_longest
from typing import Final

from msgspec import Struct

from games.rules.expression import Question
from games.rules.expression.parsing import read
from games.rules.expression.tree import OPERATORS, Number, calculate, is_trivial, work_out
from games.rules.messages import gettext_noop

NAMES: Final = {
    "left_to_right": gettext_noop("Works from left to right"),
    "addition_first": gettext_noop("Adds before subtracting"),
    "reversed": gettext_noop("Subtracts or divides the wrong way round"),
    "smaller_from_larger": gettext_noop("Takes the smaller digit from the larger"),
    "tens_not_reduced": gettext_noop("Borrows without reducing the tens"),
    "lost_carry": gettext_noop("Loses the carry"),
    "tens_for_ones": gettext_noop("Confuses tens and ones"),
    "lost_carry_in_product": gettext_noop("Loses the carry when multiplying"),
    "neighbouring_fact": gettext_noop("Gives a neighbouring table fact"),
    "dropped_remainder": gettext_noop("Drops the remainder"),
    "rounded_up": gettext_noop("Rounds a quotient up"),
    "counted_start": gettext_noop("Counts the start number"),
    "wrong_operation": gettext_noop("Uses the wrong operation"),
}

FEWEST_REPEATS: Final = 3
SIGNIFICANCE: Final = 0.005  # Low, because so many kinds are tested for every child.
LEAST_CHANCE: Final = 0.03
# No mere slip on a true fact: a guess must pick a pair that does not divide, and round that way.
REMAINDER_CHANCE: Final = 0.25
_ROUNDINGS: Final = ("dropped_remainder", "rounded_up")


class Trial(Struct, frozen=True, array_like=True):
    """A wrong answer that one kind of mistake could have caused."""

    fits: bool
    chance: float  # That a random slip would have fitted.


def trials_of_step(question: Question, value: Fraction) -> dict[str, Trial]:
    left, right, truth = question.left, question.right, question.true_value
    if truth is None or min(left, right) < 0 or left.denominator != 1 or right.denominator != 1:
        return {}
    return _trials(_slips(int(left), question.op, int(right)), truth, value)


def trials_of_expression(written: str, result: int) -> dict[str, Trial]:
    """For a wrong expression, in standard signs, that was offered as making the Result."""
    try:
        truth = work_out(read(written).expression)[-1].value
        readings = {
            "left_to_right": [work_out(read(written, _LEFT_TO_RIGHT).expression)[-1].value],
            "addition_first": [work_out(read(written, _ADDITION_FIRST).expression)[-1].value],
        }
    except ZeroDivisionError:
        return {}
    return _trials(readings, truth, Fraction(result))


def typical_slips(left: int, op: str, right: int, kind: str | None = None) -> set[int]:
    """The wrong whole values that one named kind of mistake, or any, gives for this step."""
    slips = _slips(left, op, right)
    values = {value for name in slips if kind in (None, name) for value in slips[name]}
    wrong = values - {calculate(left, op, right)}
    return {int(value) for value in wrong if value and value > 0 and value.denominator == 1}


def is_habit(trials: Sequence[Trial]) -> bool:
    """Whether this many fits would be very unlikely from random slips."""
    fits = sum(trial.fits for trial in trials)
    if fits < FEWEST_REPEATS:
        return False
    odds = [1.0]  # Of each number of fits so far.
    for trial in trials:
        odds = [
            same * (1 - trial.chance) + fewer * trial.chance
            for same, fewer in zip([*odds, 0], [0, *odds], strict=True)
        ]
    return sum(odds[fits:]) < SIGNIFICANCE


_LEFT_TO_RIGHT: Final = dict.fromkeys(OPERATORS, 1)
_ADDITION_FIRST: Final = {"-": 1, "+": 2, "*": 3, "/": 3}


def _slips(a: int, op: str, b: int) -> dict[str, Iterable[Number | None]]:
    """The values that each kind of mistake would give for `a op b`."""
    by_others = (
        calculate(a, other, b) for other in OPERATORS if other != op and not is_trivial(a, other, b)
    )
    slips: dict[str, Iterable[Number | None]] = {
        "wrong_operation": [v for v in by_others if v and v > 0 and v.denominator == 1]
    }
    if op == "+":
        slips["counted_start"] = [a + b - 1]
        slips["lost_carry"] = [_by_columns((x + y) % 10 for x, y in _columns(a, b))]
        slips["tens_for_ones"] = [long + 10 * digit for long, digit in _long_and_digit(a, b)]
    elif op == "-" and a < b:
        slips["reversed"] = [b - a]
    elif op == "-":
        slips["counted_start"] = [a - b + 1]
        slips["smaller_from_larger"] = [_by_columns(abs(x - y) for x, y in _columns(a, b))]
        slips["tens_not_reduced"] = [a - b + 10] if a % 10 < b % 10 else []
        slips["tens_for_ones"] = [a - 10 * b] if b < 10 and a > 10 * b else []
    elif op == "*":
        slips["neighbouring_fact"] = [a * b - a, a * b + a, a * b - b, a * b + b]
        slips["lost_carry_in_product"] = [
            long // 10 * digit * 10 + long * digit % 10 for long, digit in _long_and_digit(a, b)
        ]
    elif a < b:
        slips["reversed"] = [calculate(b, "/", a)]
    elif a % b:
        slips["dropped_remainder"] = [a // b]
        slips["rounded_up"] = [a // b + 1]
    else:
        slips["neighbouring_fact"] = [a // b - 1, a // b + 1]
    return slips


def _long_and_digit(a: int, b: int) -> list[tuple[int, int]]:
    """The longer number first, if just one of the two is a single digit."""
    return [(max(a, b), min(a, b))] if min(a, b) < 10 <= max(a, b) else []


def _columns(a: int, b: int) -> Iterable[tuple[int, int]]:
    """The two numbers' digits, units first."""
    return zip_longest(map(int, reversed(str(a))), map(int, reversed(str(b))), fillvalue=0)


def _by_columns(digits: Iterable[int]) -> int:
    return sum(digit * int(10**place) for place, digit in enumerate(digits))


def _trials(
    slips: Mapping[str, Iterable[Number | None]], truth: Fraction, given: Fraction
) -> dict[str, Trial]:
    trials = {}
    for kind, values in slips.items():
        if wrong := {value for value in values if value is not None and value != truth}:
            chance = REMAINDER_CHANCE if kind in _ROUNDINGS else _chance(wrong, truth)
            trials[kind] = Trial(given in wrong, chance)
    return trials


def _chance(values: Iterable[Number], truth: Fraction) -> float:
    """How often a random slip lands on one of the values.

    Nobody knows how widely a child's slips scatter, so this takes the width that hits most often.
    """
    distances = sorted(max(1.0, abs(float(value - truth))) for value in values)
    likeliest = max(count / (2 * width) for count, width in enumerate(distances, 1))
    return round(min(1.0, max(LEAST_CHANCE, likeliest)), 3)
