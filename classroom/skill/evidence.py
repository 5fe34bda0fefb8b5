"""What an answer shows about a child's arithmetic."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Final

from msgspec.structs import replace

from games.rules.calculae.events import Judged, Retried
from games.rules.calculae.state import Check, Play
from games.rules.expression import Question, Step
from games.rules.expression.tree import show_number


class Kind(StrEnum):
    STEP = "step"  # Worked out with the answer not on screen.
    CHECK = "check"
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


def observe(judged: Judged) -> list[Observation]:
    return [
        Observation(_kind(step, judged), step.question, step.value)
        for step in _asserted_steps(judged.play, judged.result)
    ]


def observe_check(check: Check, is_repeat: bool) -> Observation:
    return Observation(Kind.AIDED if is_repeat else Kind.CHECK, check.question, check.value)


def _asserted_steps(play: Play, result: int) -> tuple[Step, ...]:
    """The steps whose values the child has stood behind."""
    if play.method == "steps" or play.outcome == "correct":
        return play.steps
    if len(play.steps) == 1:
        return (replace(play.steps[0], value=Fraction(result)),)
    return ()  # A longer wrong expression does not say which operation failed.


def _kind(step: Step, judged: Judged) -> Kind:
    result, check = judged.result, judged.check
    shown = [*judged.on_show, *([check.question] if check and check.is_answered else [])]
    was_just_shown = any(each.gives_away(step) for each in shown)
    if isinstance(judged, Retried) or judged.play.hints or was_just_shown:
        return Kind.AIDED
    if step.value == result:
        return Kind.CLAIM
    if step.is_trivial:
        return Kind.TRIVIAL
    return Kind.OVERLOOKED if step.true_value == result else Kind.STEP
