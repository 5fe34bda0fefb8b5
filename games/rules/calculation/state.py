"""Everything that a puzzle knows, and its moves as they are stored in its log."""

from typing import Final, Literal

from msgspec import Struct

from games.rules.calculation.position import Move, Position
from games.rules.messages import Message, gettext_noop, say

Show = Literal["sequence", "next", "nothing"]  # What a foundation says about the cards to come.
Aid = Literal["undo", "hint", "outlook", "restart"]  # The outlook is "Can I still win?"
Phase = Literal["playing", "stuck", "given_up", "won"]
AIDS: Final[tuple[Aid, ...]] = ("undo", "hint", "outlook", "restart")


class Advice(Struct, frozen=True):
    """Slots are places in the foundations, numbered along the first and then the next."""

    move: Move
    slot: int | None = None  # What the card is for.
    covers: int | None = None  # What the card that it is parked on is for.

    def reason(self, position: Position) -> Message:
        if self.slot is None:
            return say(gettext_noop("Turn over the next card."))
        pile = self.move.from_pile if self.move.to_pile is None else self.move.to_pile
        under = () if self.move.to_pile is None else position.piles[self.move.to_pile][-1:]
        return say(
            self._sentence(position, self.slot),
            card=position.card_of(self.move),
            step=self.slot // position.ranks + 1,
            pile=(pile or 0) + 1,
            under=under[0] if under else 0,
        )

    def _sentence(self, position: Position, slot: int) -> str:
        if self.move.from_pile is not None:
            return gettext_noop(
                "The %(card)s on pile %(pile)s can go up. The +%(step)s row needs it."
            )
        if self.move.to_pile is None:
            return gettext_noop("The +%(step)s row needs this %(card)s now.")
        if position.drawn == position.ranks:
            return gettext_noop("Put it on pile %(pile)s. A %(card)s ends a row, so it can wait.")
        if self.covers is None:
            return gettext_noop(
                "Put it on pile %(pile)s, which is free. The +%(step)s row needs it later."
            )
        if self.covers == slot + 1:
            return gettext_noop(
                "Put it on pile %(pile)s. The +%(step)s row needs it just before that %(under)s."
            )
        return gettext_noop(
            "Put it on pile %(pile)s, for the +%(step)s row. That %(under)s can wait."
        )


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
