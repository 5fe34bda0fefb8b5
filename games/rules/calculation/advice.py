"""A coach's move, with its reason in a child's words."""

from msgspec import Struct

from games.rules.calculation.position import Move, Position
from games.rules.messages import Message, gettext_noop, say


class Advice(Struct, frozen=True):
    """Slots are places in the foundations, numbered along the first and then the next."""

    move: Move
    slot: int | None = None  # What the card is for.
    covers: int | None = None  # What the card that it is parked on is for.

    def reason(self, position: Position) -> Message:
        if self.slot is None:
            return say(gettext_noop("Turn over the next card."))
        pile = self.move.from_pile if self.move.to_pile is None else self.move.to_pile
        under = (
            position.piles[pile][-1:] if self.move.to_pile is not None and pile is not None else ()
        )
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
