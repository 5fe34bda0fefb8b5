"""Shelves of ready-made Result cards, each kept stocked across a range of difficulty."""

from collections import Counter
from collections.abc import Callable, Container, Iterable
from dataclasses import asdict
from math import floor
from random import Random
from typing import Any, Final

from django.db.models import F, QuerySet
from django.db.models.functions import Abs

from db import locks, rows
from db.locks import Rank
from db.prepared import prepared
from db.transactions import writing
from games.dealers.matched import TOLERANCE, ResultCard
from games.models import StockedCard

BAND: Final = TOLERANCE
CARDS_PER_BAND: Final = 18  # A deal draws on two bands, so a class that starts alike is covered.
RESERVE: Final = 12  # With no more than these near a difficulty, they are shared.
CHOICE: Final = 2 * TOLERANCE  # How far `take_best` looks, either way.
SHARED_DEALS: Final = 8  # How often a shared card is dealt, on average.


def take(shelf: str, wanted: float, rng: Random, avoid: Container[str] = ()) -> ResultCard | None:
    """A card near the wanted difficulty. Call it inside `writing()`.

    As a rule the nearest is dealt and removed. When players outrun the worker, the last few are
    dealt at random and several times each, so that a rush does not leave every request to search.
    """
    near = _near(shelf, wanted, wanted - TOLERANCE, wanted + TOLERANCE)
    is_scarce = len(near) <= RESERVE
    return _first_free(rng.sample(near, len(near)) if is_scarce else near, is_scarce, rng, avoid)


def take_best(
    shelf: str, wanted: float, worth: Callable[[str], float], rng: Random, avoid: Container[str]
) -> ResultCard | None:
    """Of all the cards near that difficulty, one whose solution is worth most.

    Each child wants different ones, so they are shared.
    """
    near = _between(shelf, wanted - CHOICE, wanted + CHOICE)
    rng.shuffle(near)
    near.sort(key=lambda row: -worth(row.solution))
    return _first_free(near, True, rng, avoid)


def _first_free(
    near: Iterable[Any], is_shared: bool, rng: Random, avoid: Container[str]
) -> ResultCard | None:
    for id, result, ranks, *rest in near:
        card = ResultCard(result, tuple(ranks), *rest)
        if card.signature in avoid:
            continue
        if is_shared and rng.randrange(SHARED_DEALS):
            return card
        for row in _unclaimed(id):
            rows.delete(row)
            return card
    return None


def _cards(shelf: str, low: float, high: float) -> QuerySet[StockedCard, Any]:
    cards = StockedCard.objects.filter(shelf=shelf, difficulty__range=(low, high))
    columns = ("id", "result", "ranks", "difficulty", "solution", "most_cards")
    return cards.values_list(*columns, named=True)


_between = prepared(_cards)


@prepared
def _near(shelf: str, wanted: float, low: float, high: float) -> QuerySet[StockedCard, Any]:
    return _cards(shelf, low, high).order_by(Abs(F("difficulty") - wanted))[: RESERVE + 1]


@prepared
def _unclaimed(id: int) -> QuerySet[StockedCard]:
    return locks.unless_taken(StockedCard.objects.filter(id=id).only("id"))


def shortfall(shelf: str, easiest: float, hardest: float) -> list[float]:
    """The difficulty of each card that the shelf lacks."""
    held = _cards_per_band(shelf)
    bands = range(_band(easiest), _band(hardest) + 1)
    return [(band + 0.5) * BAND for band in bands for _ in range(CARDS_PER_BAND - held[band])]


def add(shelf: str, cards: Iterable[ResultCard]) -> int:
    """Shelve the cards that there is room for, so a task that runs twice does not overfill."""
    with writing():
        locks.on_names(Rank.SHELF, [f"cards {shelf}"])
        held, kept = _cards_per_band(shelf), []
        for card in cards:
            held[_band(card.difficulty)] += 1
            if held[_band(card.difficulty)] <= CARDS_PER_BAND:
                kept.append(StockedCard(shelf=shelf, **asdict(card)))
        rows.insert(*kept)
    return len(kept)


def _band(difficulty: float) -> int:
    return floor(difficulty / BAND)


def _cards_per_band(shelf: str) -> Counter[int]:
    held = StockedCard.objects.filter(shelf=shelf).values_list("difficulty", flat=True)
    return Counter(map(_band, held))
