"""Simulated students with one planted kind of mistake.

The faulty procedures are written here from their descriptions, apart from the recogniser's own.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import permutations
from math import ceil, floor
from typing import Final

from activities.calculae.simulated import SimulatedStudent
from games.rules.calculae.moves import Answer, PlayerMove, Steps
from games.rules.calculae.state import Round
from games.rules.cards import JOKER
from games.rules.expression import Question, Step
from games.rules.expression.parsing import steps_of

STRENGTH: Final = 0.4  # The habit strikes on this share of its chances.
GUESSING: Final = "guessing"  # No habit, but wrong expressions that could be taken for one.
GUESSES: Final = 0.2

_Sighting = tuple[int, str | tuple[Step, ...]]  # What a false answer seems to make, and the answer.


def _step(left: int, op: str, right: int, value: int) -> Step:
    return Step(Fraction(left), op, Fraction(right), Fraction(value))


def _left_to_right(a: int, b: int, c: int, d: int) -> Iterator[_Sighting]:
    if c > 1:
        yield (a + b) * c, f"{a}+{b}*{c}"


def _addition_first(a: int, b: int, c: int, d: int) -> Iterator[_Sighting]:
    yield a - (b + c), f"{a}-{b}+{c}"
    yield a * d - (b + c), f"{a}*{d}-{b}+{c}"


def _reversed(a: int, b: int, c: int, d: int) -> Iterator[_Sighting]:
    if a < b:
        yield from _then_one_more(_step(a, "-", b, b - a), c)


def _rounding(
    to_whole: Callable[[float], int], a: int, b: int, c: int, d: int
) -> Iterator[_Sighting]:
    if a > b and a % b:
        yield from _then_one_more(_step(a, "/", b, to_whole(a / b)), c)
    if a * c > b and a * c % b:
        quotient = to_whole(a * c / b)
        yield quotient, (_step(a, "*", c, a * c), _step(a * c, "/", b, quotient))


def _tens_not_reduced(a: int, op: str, b: int) -> int | None:
    if op != "-" or a < b or a % 10 >= b % 10:
        return None
    return 10 * (a // 10 - b // 10) + (10 + a % 10 - b % 10)


def _tens_for_ones(a: int, op: str, b: int) -> int | None:
    digit, long = sorted((a, b))
    return 10 * (long // 10 + digit) + long % 10 if op == "+" and digit < 10 <= long else None


def _lost_carry_in_product(a: int, op: str, b: int) -> int | None:
    digit, long = sorted((a, b))
    if op != "*" or not digit < 10 <= long or long % 10 * digit < 10:
        return None
    return int(f"{long // 10 * digit}{str(long % 10 * digit)[-1]}")


def _then_one_more(first: Step, card: int) -> Iterator[_Sighting]:
    tile = int(first.value)
    yield tile, (first,)
    for op, value in (("+", tile + card), ("*", tile * card)):
        yield value, (first, _step(tile, op, card, value))


# Habits that show while looking for a way: the false answers that they see in four cards.
IN_SEARCH: Final[dict[str, Callable[[int, int, int, int], Iterator[_Sighting]]]] = {
    "left_to_right": _left_to_right,
    "addition_first": _addition_first,
    "reversed": _reversed,
    "dropped_remainder": partial(_rounding, floor),
    "rounded_up": partial(_rounding, ceil),
}
# Habits that show in working out `a op b`: the value given, or None where they do not apply.
IN_STEPS: Final[dict[str, Callable[[int, str, int], int | None]]] = {
    "smaller_from_larger": lambda a, op, b: (
        10 * (a // 10 - b // 10) + b % 10 - a % 10 if op == "-" and a % 10 < b % 10 else None
    ),
    "lost_carry": lambda a, op, b: a + b - 10 if op == "+" and a % 10 + b % 10 > 9 else None,
    "neighbouring_fact": lambda a, op, b: a * (b - 1) if op == "*" else None,
    "counted_start": lambda a, op, b: {"+": a + b - 1, "-": a - b + 1}.get(op),
    "wrong_operation": lambda a, op, b: a + b if op == "*" else None,
    "tens_not_reduced": _tens_not_reduced,
    "tens_for_ones": _tens_for_ones,
    "lost_carry_in_product": _lost_carry_in_product,
}


@dataclass(frozen=True, slots=True)
class Flags:
    operations: list[str]
    mistakes: list[str]
    struck: int  # How often the planted habit showed.


@dataclass(slots=True)
class StudentWithHabit(SimulatedStudent):
    habit: str = ""
    struck: int = 0

    def move(self, current: Round, seat: int = 0) -> PlayerMove:
        is_choosing = current.check is None or current.check.is_answered
        divides = self.habit in ("dropped_remainder", "rounded_up")
        can_show = not divides or "/" in current.hands[0].rules.operators
        if self.habit in IN_SEARCH and is_choosing and can_show and self.rng.random() < STRENGTH:
            ranks = [card.rank for card in current.hands[0].cards if card.rank != JOKER]
            for four in permutations(ranks, 4):
                for value, answer in IN_SEARCH[self.habit](*four):
                    if value == current.result:
                        self.struck += 1
                        if isinstance(answer, str):
                            return Answer(current.number, answer)
                        return Steps(current.number, answer)
        if self.habit == GUESSING and is_choosing and self.rng.random() < GUESSES:
            return self._near_miss(current) or SimulatedStudent.move(self, current, seat)
        return SimulatedStudent.move(self, current, seat)

    def _near_miss(self, current: Round) -> Answer | None:
        """Two or three cards and any signs, that land near the Result."""
        ranks = [card.rank for card in current.hands[0].cards if card.rank != JOKER]
        signs = current.hands[0].rules.operators
        for _ in range(50):
            first, *rest = self.rng.sample(ranks, self.rng.randint(2, 3))
            text = f"{first}" + "".join(f"{self.rng.choice(signs)}{rank}" for rank in rest)
            value = steps_of(text)[-1].value
            if 0 < abs(value - current.result) <= self.slip_width:
                return Answer(current.number, text)
        return None

    def work_out(self, question: Question) -> Fraction:
        if self.habit in IN_STEPS and not question.is_trivial and self.rng.random() < STRENGTH:
            value = IN_STEPS[self.habit](int(question.left), question.op, int(question.right))
            if value is not None:
                self.struck += 1
                return Fraction(value)
        return SimulatedStudent.work_out(self, question)
