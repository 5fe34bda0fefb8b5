"""Simulated students with one planted kind of mistake.

The faulty procedures are written here from their descriptions, apart from the recogniser's own.
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations
from typing import Final

from classroom.skill.simulated import SimulatedStudent
from games.rules.calculae.moves import Answer, PlayerMove
from games.rules.calculae.state import Round
from games.rules.cards import JOKER
from games.rules.expression import Question

STRENGTH: Final = 0.4  # The habit strikes on this share of its chances.

# What the habit makes of `a op b`, or None where it does not apply.
IN_STEPS: Final[dict[str, Callable[[int, str, int], int | None]]] = {
    "smaller_from_larger": lambda a, op, b: (
        10 * (a // 10 - b // 10) + b % 10 - a % 10 if op == "-" and a % 10 < b % 10 else None
    ),
    "lost_carry": lambda a, op, b: a + b - 10 if op == "+" and a % 10 + b % 10 > 9 else None,
    "neighbouring_fact": lambda a, op, b: a * (b - 1) if op == "*" else None,
    "counted_start": lambda a, op, b: {"+": a + b - 1, "-": a - b + 1}.get(op),
    "wrong_operation": lambda a, op, b: a + b if op == "*" else None,
}
# A false answer that the habit sees in three of the cards, and what it seems to make.
IN_SEARCH: Final[dict[str, Callable[[int, int, int], tuple[str, int] | None]]] = {
    "left_to_right": lambda a, b, c: (f"{a}+{b}*{c}", (a + b) * c) if c > 1 else None,
    "addition_first": lambda a, b, c: (f"{a}-{b}+{c}", a - (b + c)),
    "reversed": lambda a, b, c: (f"{a}-{b}", b - a) if a < b else None,
    "dropped_remainder": lambda a, b, c: (f"{a}/{b}", a // b) if a % b else None,
}


@dataclass(slots=True)
class StudentWithHabit(SimulatedStudent):
    habit: str = ""

    def move(self, current: Round) -> PlayerMove:
        is_choosing = current.check is None or current.check.is_answered
        if self.habit in IN_SEARCH and is_choosing and self.rng.random() < STRENGTH:
            ranks = [card.rank for card in current.hands[0].cards if card.rank != JOKER]
            for three in permutations(ranks, 3):
                seen = IN_SEARCH[self.habit](*three)
                if seen and seen[1] == current.result:
                    return Answer(current.number, seen[0])
        return SimulatedStudent.move(self, current)

    def work_out(self, question: Question) -> Fraction:
        if self.habit in IN_STEPS and not question.is_trivial and self.rng.random() < STRENGTH:
            value = IN_STEPS[self.habit](int(question.left), question.op, int(question.right))
            if value is not None:
                return Fraction(value)
        return SimulatedStudent.work_out(self, question)
