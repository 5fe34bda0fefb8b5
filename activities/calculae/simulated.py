"""A simulated student, for the demonstration class and the benchmarks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import exp
from random import Random
from typing import Final

from games.rules.calculae.moves import CheckAnswer, Pass, PlayerMove, Steps
from games.rules.calculae.state import Round
from games.rules.expression import Question, Step
from games.rules.expression.parsing import steps_of

DEAL_NOISE: Final = 0.55  # How far a deal's real difficulty strays from what the dealer believes.


@dataclass(slots=True)
class SimulatedStudent:
    """Finds the easiest way or passes, and then may slip on each step."""

    rng: Random
    ability: float  # They find a way half the time on a deal of this difficulty.
    accuracy: Mapping[str, float] = field(default_factory=dict)  # By operator; 1 if left out.
    slip_width: int = 2

    def move(self, current: Round, seat: int = 0) -> PlayerMove:
        if current.check and not current.check.is_answered:
            return CheckAnswer(current.number, self.work_out(current.check.question))
        hand = current.hands[seat]
        difficulty = self.rng.gauss(hand.difficulty or 0, DEAL_NOISE)
        if hand.way is None or self.rng.random() > 1 / (1 + exp(difficulty - self.ability)):
            return Pass(current.number)
        steps = []
        for step in steps_of(hand.way):
            steps.append(Step(step.left, step.op, step.right, self.work_out(step.question)))
            if not steps[-1].is_right:
                break
        return Steps(current.number, tuple(steps))

    def work_out(self, question: Question) -> Fraction:
        truth = question.true_value or Fraction(0)
        if question.is_trivial or self.rng.random() < self.accuracy.get(question.op, 1):
            return truth
        offsets = range(-min(self.slip_width, int(truth)), self.slip_width + 1)
        return truth + self.rng.choice([offset for offset in offsets if offset])
