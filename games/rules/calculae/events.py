"""What a move caused, for whoever keeps records."""

from msgspec import Struct

from games.rules.calculae.state import Hand, Play, State


class Judged(Struct, frozen=True):
    """A play became public: at the reveal, or when a caller answered."""

    round: int
    result: int
    hand: Hand
    play: Play


class RoundClosed(Struct, frozen=True):
    round: int


Event = Judged | RoundClosed
Change = tuple[State, tuple[Event, ...]]
