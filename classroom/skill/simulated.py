"""A simulated student, for the demonstration class and the benchmarks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import exp
from random import Random

from games.rules.calculae.moves import Pass, Steps
from games.rules.calculae.state import Hand
from games.rules.expression import Step
from games.rules.expression.parsing import steps_of


@dataclass(frozen=True, slots=True)
class SimulatedStudent:
    ability: float  # They find a way half the time on a deal of this difficulty.
    accuracy: Mapping[str, float] = field(default_factory=dict)  # By operator; 1 if left out.

    def play(self, number: int, hand: Hand, rng: Random) -> Steps | Pass:
        difficulty = hand.difficulty if hand.difficulty is not None else self.ability - 1
        if hand.way is None or rng.random() > 1 / (1 + exp(difficulty - self.ability)):
            return Pass(number)
        steps = []
        for step in steps_of(hand.way):
            if step.is_trivial or rng.random() < self.accuracy.get(step.op, 1):
                steps.append(step)
            else:
                slip = step.value + rng.choice([1, 2] if step.value < 3 else [-2, -1, 1, 2])
                return Steps(number, (*steps, Step(step.left, step.op, step.right, slip)))
        return Steps(number, tuple(steps))
