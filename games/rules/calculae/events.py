"""What a move caused, for whoever keeps records."""

from msgspec import Struct

from games.rules.calculae.state import Check, Hand, Play, State


class Judged(Struct, frozen=True):
    """A play became public: at the reveal, or when a caller answered."""

    round: int
    result: int
    hand: Hand
    play: Play
    check: Check | None = None  # Asked just before this round.


class Retried(Judged, frozen=True):
    pass


class Checked(Struct, frozen=True):
    round: int
    check: Check


class RoundClosed(Struct, frozen=True):
    round: int


Event = Judged | Checked | RoundClosed
Change = tuple[State, tuple[Event, ...]]
