"""Shelves of ready-made Result cards, each kept stocked across a range of difficulty."""

from collections import Counter
from collections.abc import Container, Iterable
from math import floor
from typing import Final

from django.db.models import F
from django.db.models.functions import Abs

from games.dealers.matched import TOLERANCE, ResultCard
from games.models import StockedCard
from games.transactions import writing

BAND: Final = TOLERANCE
CARDS_PER_BAND: Final = 18  # A deal draws on two bands, so a class that starts alike is covered.
_CANDIDATES: Final = 4


def take(shelf: str, wanted: float, avoid: Container[str] = ()) -> ResultCard | None:
    """Remove and return a card near the wanted difficulty. Call it inside `writing()`."""
    near = (
        StockedCard.objects.select_for_update(skip_locked=True)
        .filter(shelf=shelf, difficulty__range=(wanted - TOLERANCE, wanted + TOLERANCE))
        .order_by(Abs(F("difficulty") - wanted))
    )
    for row in near[:_CANDIDATES]:
        card = ResultCard(
            row.result, tuple(row.ranks), row.difficulty, row.solution, row.most_cards
        )
        if card.signature not in avoid:
            row.delete()
            return card
    return None


def shortfall(shelf: str, easiest: float, hardest: float) -> list[float]:
    """The difficulty of each card that the shelf lacks."""
    held = _cards_per_band(shelf)
    bands = range(_band(easiest), _band(hardest) + 1)
    return [(band + 0.5) * BAND for band in bands for _ in range(CARDS_PER_BAND - held[band])]


def add(shelf: str, cards: Iterable[ResultCard]) -> int:
    """Shelve the cards that there is room for, so a task that runs twice does not overfill."""
    with writing():
        held, rows = _cards_per_band(shelf), []
        for card in cards:
            held[_band(card.difficulty)] += 1
            if held[_band(card.difficulty)] <= CARDS_PER_BAND:
                rows.append(
                    StockedCard(
                        shelf=shelf,
                        difficulty=card.difficulty,
                        result=card.result,
                        ranks=card.ranks,
                        solution=card.solution,
                        most_cards=card.most_cards,
                    )
                )
        return len(StockedCard.objects.bulk_create(rows))


def _band(difficulty: float) -> int:
    return floor(difficulty / BAND)


def _cards_per_band(shelf: str) -> Counter[int]:
    held = StockedCard.objects.filter(shelf=shelf).values_list("difficulty", flat=True)
    return Counter(map(_band, held))
