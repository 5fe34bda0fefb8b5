"""The moves of Calculae, as they are stored in a game's log."""

from msgspec import Struct

from games.rules.calculae.state import Hand
from games.rules.expression import Step


class _Move(Struct, frozen=True, tag_field="type"):
    round: int


class Deal(_Move, frozen=True, tag="deal"):
    """The dealer turns up a Result card and fills every hand."""

    result: int
    hands: tuple[Hand, ...]


class TimeOut(_Move, frozen=True, tag="time_out"):
    """Time is up for whoever the table is waiting on."""


class Answer(_Move, frozen=True, tag="answer"):
    expression: str
    owner: int | None = None  # Whose passed hand this answers; None for one's own.


class Steps(_Move, frozen=True, tag="steps"):
    steps: tuple[Step, ...]
    owner: int | None = None


class Pass(_Move, frozen=True, tag="pass"):
    pass


class Call(_Move, frozen=True, tag="call"):
    """ "Calculae!" on a passed hand."""

    owner: int


class Decline(_Move, frozen=True, tag="decline"):
    owner: int


DealerMove = Deal | TimeOut
PlayerMove = Answer | Steps | Pass | Call | Decline
Move = DealerMove | PlayerMove
