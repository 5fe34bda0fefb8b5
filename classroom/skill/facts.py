"""The number facts that a child should come to know by heart."""

from fractions import Fraction
from typing import Annotated, Final, NamedTuple

from games.rules.expression import Question
from games.rules.expression.tree import SIGNS
from games.rules.messages import gettext_noop

OPERATION_NAMES: Final = {
    "+": gettext_noop("Adding"),
    "-": gettext_noop("Subtracting"),
    "*": gettext_noop("Multiplying"),
    "/": gettext_noop("Dividing"),
}
# Each operation's facts form a square. For − and ÷ it is the square of the + or × that they undo.
SIDES: Final = {"+": range(1, 11), "-": range(1, 11), "*": range(2, 13), "/": range(2, 13)}

_WORK_OUT: Final = {"+": int.__add__, "-": int.__sub__, "*": int.__mul__, "/": int.__floordiv__}


class Fact(NamedTuple):
    left: int
    op: str
    right: int

    @property
    def key(self) -> str:
        return f"{self.left}{self.op}{self.right}"

    @property
    def sign(self) -> str:
        return SIGNS[self.op]

    @property
    def question(self) -> Question:
        return Question(Fraction(self.left), self.op, Fraction(self.right))

    @property
    def answer(self) -> int:
        return _WORK_OUT[self.op](self.left, self.right)

    @property
    def pair(self) -> Annotated[tuple[int, int], "Its row and column in the table."]:
        """The two numbers that are added or multiplied."""
        return (self.left, self.right) if self.op in "+*" else (self.right, self.answer)

    @property
    def forwards(self) -> "Fact":
        """The + or × that it undoes, or else itself."""
        return _fact(self.pair[0], "+" if self.op in "+-" else "*", self.pair[1])


def _fact(row: int, op: str, column: int) -> Fact:
    if op in "+*":
        return Fact(min(row, column), op, max(row, column))
    return Fact(row + column if op == "-" else row * column, op, row)


ALL_FACTS: Final = {
    fact.key: fact
    for op, side in SIDES.items()
    for fact in (_fact(row, op, column) for row in side for column in side)
}
KEYS: Final = {fact: key for key, fact in ALL_FACTS.items()}  # Quicker than `key`, in a long loop.


def fact_of(question: Question) -> Fact | None:
    left, right = question.left, question.right
    if question.op in "+*" and left > right:
        left, right = right, left
    return ALL_FACTS.get(f"{left}{question.op}{right}")
