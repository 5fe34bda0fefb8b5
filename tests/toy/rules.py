"""Doubles: say twice each of some numbers."""

from msgspec import Struct

from games.rules.errors import OutOfTurnError
from games.store import Store


class State(Struct, frozen=True):
    numbers: tuple[int, ...]
    said: tuple[int, ...] = ()

    @property
    def is_over(self):
        return len(self.said) == len(self.numbers)

    @property
    def score(self):
        return sum(
            said == 2 * number for said, number in zip(self.said, self.numbers, strict=False)
        )


class SayDouble(Struct, frozen=True, tag="say"):
    value: int


def apply(state, seat, move):
    if state.is_over:
        raise OutOfTurnError("The game is over.")
    return State(state.numbers, (*state.said, move.value)), ()


games = Store("toy", 1, (tuple[int, ...], State, SayDouble), State, apply, lambda s: s.is_over)
