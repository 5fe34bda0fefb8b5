"""What an answer shows about a child's arithmetic."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from msgspec.structs import replace

from games.rules.calculae.state import Play
from games.rules.expression import Step


class Kind(StrEnum):
    STEP = "step"  # Worked out with the answer not on screen.
    CLAIM = "claim"  # The value given is the Result card, so it need not have been recalled.
    TRIVIAL = "trivial"


RECALL = (Kind.STEP,)  # The kinds that make up operation and fact accuracy.


@dataclass(frozen=True, slots=True)
class Observation:
    kind: Kind
    step: Step


def observe(play: Play, result: int) -> list[Observation]:
    return [Observation(_kind(step, result), step) for step in _asserted_steps(play, result)]


def _asserted_steps(play: Play, result: int) -> tuple[Step, ...]:
    """The steps whose values the child has stood behind."""
    if play.method == "steps" or play.outcome == "correct":
        return play.steps
    if len(play.steps) == 1:
        return (replace(play.steps[0], value=Fraction(result)),)
    return ()  # A longer wrong expression does not say which operation failed.


def _kind(step: Step, result: int) -> Kind:
    if step.value == result:
        return Kind.CLAIM
    return Kind.TRIVIAL if step.is_trivial else Kind.STEP
