"""How a robot of the ladder plays, and what it takes to beat one. Pure."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import permutations, product
from random import Random
from typing import Final, Literal

from activities.calculae.ladder.robots import LEFT_TO_RIGHT, Character
from classroom.skill.mistakes import typical_slips
from classroom.skill.profile import Rating
from games.rules.calculae.moves import Answer, Pass, Steps
from games.rules.calculae.state import Hand, Round, Setup, State
from games.rules.expression import Step
from games.rules.expression.parsing import steps_of
from games.rules.expression.tree import Operation, calculate, is_trivial

SETUP: Final = Setup(seats=2, rounds=5, penalty=False)
CHILD, ROBOT = range(2)  # Their seats.
# A sleepy robot can be outscored by luck, so a win also needs these of the child's own hands.
FEWEST_MADE: Final = 3
MOST_WRONG: Final = 1
BEST_CHANCE: Final = 0.95
MOST_STEPS: Final = 3
HIGHEST_STEP: Final = 100

Outcome = Literal["won", "lost", "drawn", "too_few_made", "too_many_wrong", "stopped"]
_Chain = tuple[tuple[int, str, int, int], ...]  # Steps, each going on from the last one's value.


def outcome_of(state: State) -> Outcome | None:
    """For the child. None until the game is over."""
    if state.phase != "finished":
        return None
    child = state.players[CHILD]
    lead = len(child.score_pile) - len(state.players[ROBOT].score_pile)
    if state.was_stopped:
        return "stopped"
    if lead <= 0:
        return "lost" if lead else "drawn"
    if child.solved < FEWEST_MADE:
        return "too_few_made"
    return "too_many_wrong" if child.outcomes.count("wrong") > MOST_WRONG else "won"


@dataclass(frozen=True, slots=True)
class LadderRobot:
    """It is as strong as it is beside this child, so a weak child climbs as a strong one does."""

    character: Character
    child: Rating
    rng: Random

    def choose(self, current: Round, seat: int) -> Answer | Steps | Pass:
        return self._way(current, seat) or self._slip(current, seat) or Pass(current.number)

    def call(self, current: Round, owner: int) -> Answer | Steps | None:
        if self.rng.random() >= self.character.calls:
            return None
        way = self._way(current, owner, owner)
        cannot_resist = self.character.calls == 1
        return way or (self._slip(current, owner, owner) if cannot_resist else None)

    def _way(self, current: Round, seat: int, owner: int | None = None) -> Answer | Steps | None:
        hand = current.hands[seat]
        if hand.way is None or hand.difficulty is None:
            return None
        chance = min(BEST_CHANCE, self.character.skill * self.child.chance(hand.difficulty))
        if self.rng.random() >= chance:
            return None
        if self.rng.random() < self.character.long_ways:
            length = len(steps_of(hand.way)) + 1
            ways = _ways(_ranks(hand), hand.rules.operators, current.result)
            if longer := [chain for chain in ways if len(chain) == length]:
                return Steps(current.number, _as_steps(self.rng.choice(longer)), owner)
        return Answer(current.number, hand.way, owner)

    def _slip(self, current: Round, seat: int, owner: int | None = None) -> Answer | Steps | None:
        """An answer that seems to make the Result, thanks to its kind of mistake."""
        hand = current.hands[seat]
        deal = _ranks(hand), hand.rules.operators, current.result
        for kind in self.character.slips:
            if kind == LEFT_TO_RIGHT:
                if misread := list(_misread(*deal)):
                    plain = [each for each in misread if "(" not in each]
                    return Answer(current.number, self.rng.choice(plain or misread), owner)
            elif chains := _ways(*deal, kind):
                return Steps(current.number, _as_steps(self.rng.choice(chains)), owner)
        return None


def _ranks(hand: Hand) -> tuple[int, ...]:
    return tuple(sorted(card.rank for card in hand.cards if isinstance(card.rank, int)))


def _as_steps(chain: _Chain) -> tuple[Step, ...]:
    return tuple(Step(Fraction(a), op, Fraction(b), Fraction(value)) for a, op, b, value in chain)


@lru_cache(256)
def _ways(ranks: tuple[int, ...], operators: str, result: int, slip: str = "") -> list[_Chain]:
    """The true chains that end on the Result, or else the shortest with one slip of this kind."""
    found: list[_Chain] = []
    # By the value so far, the cards left, and whether the slip is still to be made.
    chains: dict[tuple[int, tuple[int, ...], str], _Chain]
    chains = {(rank, _less(ranks, at), slip): () for at, rank in enumerate(ranks)}
    for _ in range(MOST_STEPS):
        chains = {
            (value, _less(left, at), owed): (*chain, (so_far, op, card, value))
            for (so_far, left, kind), chain in chains.items()
            for (at, card), op in product(enumerate(left), operators)
            for value, owed in _values(so_far, op, card, kind)
        }
        found += [each for (value, _, owed), each in chains.items() if value == result and not owed]
        if found and slip:
            break
    return found


@lru_cache(8192)
def _values(left: int, op: str, right: int, slip: str) -> list[tuple[int, str]]:
    """What a step can come to, each with the slip that is then still to be made."""
    truth = _whole(left, op, right)
    if truth is None:
        return []
    wrong = sorted(typical_slips(left, op, right, slip)) if slip else []
    return [(truth, slip), *((value, "") for value in wrong)]


def _misread(ranks: tuple[int, ...], operators: str, result: int) -> Iterator[str]:
    """Such as 2 + 3 × 4 for 20, or with no × to hand, 9 − (4 + 2) for 7."""
    for (a, b, c), first, last in product(permutations(ranks, 3), operators, operators):
        start, end = _whole(a, first, b), _whole(b, last, c)
        if start and end and _whole(start, last, c) == result:
            truth = calculate(a, first, end)
            if truth is not None and 0 <= truth != result:
                yield str(Operation(a, first, Operation(b, last, c)))


def _whole(left: int, op: str, right: int) -> int | None:
    """The value of a step that a child might take."""
    value = calculate(left, op, right)
    if value is None or value.denominator != 1 or is_trivial(left, op, right):
        return None
    return int(value) if 0 < value <= HIGHEST_STEP else None


def _less(ranks: tuple[int, ...], at: int) -> tuple[int, ...]:
    return ranks[:at] + ranks[at + 1 :]
