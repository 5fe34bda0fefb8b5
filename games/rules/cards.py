"""Poker cards."""

from collections.abc import Iterable
from typing import Annotated, Final, Literal

from msgspec import Struct

JOKER: Final = "joker"
Rank = int | Literal["joker"]
Suit = Literal["clubs", "diamonds", "hearts", "spades"]

RANKS: Final = range(1, 14)
SUITS: Final[tuple[Suit, ...]] = ("clubs", "diamonds", "hearts", "spades")


class Card(Struct, frozen=True, array_like=True):
    rank: Rank
    suit: Annotated[Suit, "On a Joker, the suit gives only its colour."]


DECK: Final = (
    *(Card(rank, suit) for suit in SUITS for rank in RANKS),
    Card(JOKER, "hearts"),
    Card(JOKER, "spades"),
)


def ranks_of(cards: Iterable[Card]) -> tuple[Rank, ...]:
    return tuple(card.rank for card in cards)


def without(cards: Iterable[Card], removed: Iterable[Card]) -> tuple[Card, ...]:
    gone = set(removed)
    return tuple(card for card in cards if card not in gone)
