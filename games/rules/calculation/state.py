"""Everything that a puzzle knows, and its moves as they are stored in its log."""

from typing import Final, Literal

from msgspec import Struct

from games.rules.calculation.advice import Advice
from games.rules.calculation.position import Move, Position
from games.rules.messages import Message

Show = Literal["sequence", "next", "nothing"]  # What a foundation says about the cards to come.
Aid = Literal["undo", "hint", "outlook", "restart"]  # The outlook is "Can I still win?"
Phase = Literal["playing", "stuck", "given_up", "won"]
AIDS: Final[tuple[Aid, ...]] = ("undo", "hint", "outlook", "restart")
SHOWS: Final[tuple[Show, ...]] = ("sequence", "next", "nothing")


class Setup(Struct, frozen=True):
    variant: str
    start: Position
    stock: tuple[int, ...]
    number: int
    level: int | None = None
    aids: tuple[Aid, ...] = AIDS
    show: Show = "next"
    may_change_show: bool = True


class Counsel(Struct, frozen=True):
    """What the coach said at one point of the game, and the plan that it was following."""

    advice: Advice | None
    labels: tuple[tuple[int, ...], ...]


class State(Struct, frozen=True):
    setup: Setup
    position: Position
    show: Show
    phase: Phase = "playing"
    turn: int = 0  # The player's moves so far, of every kind.
    path: tuple[str, ...] = ()  # The placements that lead to the position.
    counsel: dict[int, Counsel] = {}  # By length of path, so that an undo brings the old one back.
    shows_hint: bool = False
    is_reviewed: bool = False  # Since it was last in play.
    miss: Message | None = None  # Why the last card offered did not fit.
    known: tuple[int, ...] = ()  # Slots whose rank the player has tried or been shown.
    aids_used: dict[Aid, int] = {}

    @property
    def placed(self) -> int:
        return sum(self.position.heights) - sum(self.setup.start.heights)

    @property
    def moves(self) -> list[Move]:
        return [Move.read(text) for text in self.path]

    @property
    def labels(self) -> tuple[tuple[int, ...], ...]:
        """The coach's latest plan."""
        return self.counsel[max(self.counsel)].labels if self.counsel else ()


class _Action(Struct, frozen=True, tag_field="type"):
    turn: int


class Place(_Action, frozen=True, tag="place"):
    move: str


class Undo(_Action, frozen=True, tag="undo"):
    to: int | None = None  # The placements to keep. By default, all but the last.


class Restart(_Action, frozen=True, tag="restart"):
    pass


class Finish(_Action, frozen=True, tag="finish"):
    """Play the forced moves that remain."""


class GiveUp(_Action, frozen=True, tag="give_up"):
    pass


class SetShow(_Action, frozen=True, tag="show"):
    show: Show


class Hint(_Action, frozen=True, tag="hint"):
    pass


class Outlook(_Action, frozen=True, tag="outlook"):
    pass


class Review(_Action, frozen=True, tag="review"):
    pass


class Advise(_Action, frozen=True, tag="advise"):
    """The coach's answer to a Hint. It is in the log, so that replay needs no coach."""

    counsel: Counsel


PlayerAction = Place | Undo | Restart | Finish | GiveUp | SetShow | Hint | Outlook | Review
Action = PlayerAction | Advise


class Counted(Struct, frozen=True):
    """A first try at a foundation's next place, with its rank hidden."""

    step: int
    after: int  # The rank on top.
    offered: int
    needed: int

    @property
    def wraps(self) -> bool:
        return self.needed < self.after


Change = tuple[State, tuple[Counted, ...]]
