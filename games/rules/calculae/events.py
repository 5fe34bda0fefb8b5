"""What a move caused, for whoever keeps records."""

from msgspec import Struct

from games.rules.calculae.state import Check, Hand, Play, State
from games.rules.expression import Step


class Judged(Struct, frozen=True):
    """A play became public: at the reveal, or when a caller answered."""

    round: int
    result: int
    hand: Hand
    play: Play
    check: Check | None = None  # Asked just before this round.
    on_show: tuple[Step, ...] = ()  # For a call: the steps that the table had already seen.


class Retried(Judged, frozen=True):
    pass


class Checked(Struct, frozen=True):
    round: int
    check: Check


class RoundClosed(Struct, frozen=True):
    round: int


Event = Judged | Checked | RoundClosed
Change = tuple[State, tuple[Event, ...]]
