"""A robot player. It finds a way about as often as a child of its rating, and slips as they do."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations, product
from random import Random
from typing import Final

from classroom.skill.mistakes import typical_slips
from classroom.skill.profile import Rating
from games.rules.calculae.moves import Answer, Pass, Steps
from games.rules.calculae.state import Hand, Round
from games.rules.expression import Step
from games.rules.expression.parsing import read
from games.rules.expression.tree import calculate, is_trivial, numbers_in
from games.solvers.expression import difficulty

NAMES: Final = ("Bolt", "Gizmo", "Pixel", "Widget")
SLIP_SHARE: Final = 0.35  # Of the rounds where it sees no true way. In the others it passes.
CALL_SHARE: Final = 0.6  # Of the passed hands where it does see one.


@dataclass(frozen=True, slots=True)
class Robot:
    rating: float
    rng: Random

    def choose(self, current: Round, seat: int) -> Answer | Steps | Pass:
        hand = current.hands[seat]
        if hand.way and self._sees_a_way(hand, current.result):
            return Answer(current.number, hand.way)
        if self.rng.random() < SLIP_SHARE and (slips := list(_false_ways(hand, current.result))):
            fewest = min(map(len, slips))
            return Steps(current.number, self.rng.choice([s for s in slips if len(s) == fewest]))
        return Pass(current.number)

    def call(self, current: Round, owner: int) -> Answer | None:
        hand = current.hands[owner]
        if hand.way and self.rng.random() < CALL_SHARE and self._sees_a_way(hand, current.result):
            return Answer(current.number, hand.way, owner)
        return None

    def _sees_a_way(self, hand: Hand, result: int) -> bool:
        rated = hand.difficulty
        if rated is None and hand.way:  # Classic hands are not rated: Jokers are too slow.
            rated = difficulty(numbers_in(read(hand.way).expression), result)
        return rated is not None and self.rng.random() < Rating(self.rating, 0).chance(rated)


def _false_ways(hand: Hand, result: int) -> Iterator[tuple[Step, ...]]:
    """Answers that reach the Result through one typical mistake in their first step."""
    ranks = [card.rank for card in hand.cards if isinstance(card.rank, int)]
    operators = hand.rules.operators
    for (a, b, c), op in product(permutations(ranks, 3), operators):
        if is_trivial(a, op, b) or (op in "-/" and a < b):
            continue
        for value in typical_slips(a, op, b):
            slip = _step(a, op, b, value)
            if value == result:
                yield (slip,)
            for last in operators:
                if calculate(value, last, c) == result and not is_trivial(value, last, c):
                    yield slip, _step(value, last, c, result)


def _step(left: int, op: str, right: int, value: int) -> Step:
    return Step(Fraction(left), op, Fraction(right), Fraction(value))
