"""What a player sees, and the moves that change it. Suits never matter, so a card is its rank."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final, Self

from games.rules.errors import RefusedError
from games.rules.messages import gettext_noop

MOST: Final = 4  # Foundations, and piles.
DRAWN: Final = "drawn"


def rank_at(foundation: int, place: int, ranks: int) -> int:
    """Both count from 0. Past the highest rank, counting starts again at 1."""
    return ((foundation + 1) * (place + 1) - 1) % ranks + 1


@dataclass(frozen=True, slots=True)
class Move:
    """From `drawn` or a pile such as `p3`, to a foundation such as `f1` or a pile."""

    source: str
    target: str

    @classmethod
    def read(cls, text: str) -> Self:
        if text == "draw":
            return cls("stock", DRAWN)
        if not re.fullmatch(r"(drawn|p[0-3])>[fp][0-3]", text):
            raise RefusedError(gettext_noop("That is not a move."))
        return cls(*text.split(">"))

    @classmethod
    def up(cls, pile: int | None, foundation: int) -> Self:
        return cls(DRAWN if pile is None else f"p{pile}", f"f{foundation}")

    @classmethod
    def park(cls, pile: int) -> Self:
        return cls(DRAWN, f"p{pile}")

    @property
    def from_pile(self) -> int | None:
        return _index(self.source, "p")

    @property
    def to_pile(self) -> int | None:
        return _index(self.target, "p")

    @property
    def to_foundation(self) -> int | None:
        return _index(self.target, "f")

    def __str__(self) -> str:
        return "draw" if self == DRAW else f"{self.source}>{self.target}"


DRAW: Final = Move.read("draw")


def _index(place: str, letter: str) -> int | None:
    return int(place[1]) if place[0] == letter else None


@dataclass(frozen=True, slots=True)
class Position:
    """Raises ValueError for a position that cannot exist."""

    heights: tuple[int, ...] = (1, 1, 1, 1)  # The cards on each foundation.
    piles: tuple[tuple[int, ...], ...] = ((), (), (), ())  # Bottom first.
    drawn: int | None = None
    ranks: int = 13

    def __post_init__(self) -> None:
        object.__setattr__(self, "heights", tuple(self.heights))
        object.__setattr__(self, "piles", tuple(map(tuple, self.piles)))
        if self.ranks not in (5, 7, 11, 13):  # Only a prime lets every step reach every rank.
            raise ValueError(f"a game has 5, 7, 11 or 13 ranks, not {self.ranks}")
        if not (1 <= len(self.heights) <= MOST and 1 <= len(self.piles) <= MOST):
            raise ValueError(f"a game has 1 to {MOST} foundations, and 1 to {MOST} piles")
        if not all(1 <= height <= self.ranks for height in self.heights):
            raise ValueError(f"a foundation holds 1 to {self.ranks} cards, not {self.heights}")
        if extra := self._showing - self._still_needed:
            raise ValueError(f"the foundations have no place for another {min(extra, key=str)!r}")

    @property
    def is_won(self) -> bool:
        return all(height == self.ranks for height in self.heights)

    @property
    def in_stock(self) -> Counter[int]:
        """Which cards are left follows from the rest. Only their order is a secret."""
        return self._still_needed - self._showing

    def top(self, foundation: int) -> int:
        return rank_at(foundation, self.heights[foundation] - 1, self.ranks)

    def needs(self, foundation: int) -> int | None:
        height = self.heights[foundation]
        return rank_at(foundation, height, self.ranks) if height < self.ranks else None

    def placements(self) -> Iterator[Move]:
        """Every legal move but a draw."""
        held = [(None, self.drawn), *((at, pile[-1]) for at, pile in enumerate(self.piles) if pile)]
        for pile, rank in held:
            for foundation in range(len(self.heights)):
                if rank is not None and rank == self.needs(foundation):
                    yield Move.up(pile, foundation)
        if self.drawn is not None:
            yield from map(Move.park, range(len(self.piles)))

    def card_of(self, move: Move) -> int:
        """The card that a placement picks up. Raises RefusedError, but not for a wrong rank."""
        pile, foundation = move.from_pile, move.to_foundation
        last_pile = max(pile or 0, move.to_pile or 0)
        if last_pile >= len(self.piles) or (foundation or 0) >= len(self.heights):
            raise RefusedError(gettext_noop("That is not a move."))
        if pile is not None and foundation is None:
            raise RefusedError(gettext_noop("A card on a pile can only go up to a row."))
        cards = self.piles[pile] if pile is not None else (self.drawn,)
        if move == DRAW or not cards or cards[-1] is None:
            raise RefusedError(gettext_noop("There is no card there."))
        if foundation is not None and self.needs(foundation) is None:
            raise RefusedError(gettext_noop("That row is finished."))
        return cards[-1]

    def after(self, move: Move) -> Self:
        """The position after a placement. Raises RefusedError."""
        rank, heights, piles = self.card_of(move), list(self.heights), list(self.piles)
        if move.from_pile is not None:
            piles[move.from_pile] = piles[move.from_pile][:-1]
        if move.to_pile is not None:
            piles[move.to_pile] += (rank,)
        elif move.to_foundation is not None:
            if rank != self.needs(move.to_foundation):
                raise RefusedError(gettext_noop("That row needs another card."))
            heights[move.to_foundation] += 1
        drawn = None if move.from_pile is None else self.drawn
        return replace(self, heights=tuple(heights), piles=tuple(piles), drawn=drawn)

    def drawing(self, rank: int) -> Self:
        if self.drawn is not None:
            raise RefusedError(gettext_noop("Put your card down first."))
        return replace(self, drawn=rank)

    @property
    def _still_needed(self) -> Counter[int]:
        return Counter(
            rank_at(foundation, place, self.ranks)
            for foundation, height in enumerate(self.heights)
            for place in range(height, self.ranks)
        )

    @property
    def _showing(self) -> Counter[int]:
        parked = [rank for pile in self.piles for rank in pile]
        return Counter(parked if self.drawn is None else [*parked, self.drawn])
