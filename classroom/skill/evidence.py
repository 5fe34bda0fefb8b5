"""What an answer shows about a child's arithmetic."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Final

from games.rules.expression import Question
from games.rules.expression.tree import show_number


class Kind(StrEnum):
    STEP = "step"  # Worked out with the answer not on screen.
    CHECK = "check"
    # A bare fact in a quick drill. Such drills aim at a fixed rate of success, so these say what a
    # child knows, but not how accurate they are.
    FACT = "fact"
    CLAIM = "claim"  # The value given is the Result card, so it need not have been recalled.
    # Wrong, where the right value was the Result card. Right ones are claims, so counting
    # these as steps would count only the failures.
    OVERLOOKED = "overlooked"
    TRIVIAL = "trivial"
    AIDED = "aided"  # After a hint, in a second try, or just shown on screen.


RECALL: Final = (Kind.STEP, Kind.CHECK)  # The kinds that make up operation and fact accuracy.


@dataclass(frozen=True, slots=True)
class Observation:
    kind: Kind
    question: Question
    value: Fraction | None  # None is "not sure".

    @property
    def is_right(self) -> bool:
        return self.value is not None and self.value == self.question.true_value

    def __str__(self) -> str:
        return f"{self.question} = {'?' if self.value is None else show_number(self.value)}"
