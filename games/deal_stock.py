"""Shelves of graded Calculation deals, by variant and level."""

from collections.abc import Container, Iterable
from typing import Final

from django.db.models import F

from db import locks
from db.locks import Rank
from db.transactions import writing
from games.dealers.puzzles import GradedDeal
from games.models import StockedDeal

DEALS_PER_SHELF: Final = 12
RETIRED_AFTER: Final = 20


def numbers(variant: str, level: int) -> list[int]:
    shelf = StockedDeal.objects.filter(variant=variant, level=level)
    return list(shelf.values_list("number", flat=True))


def make_room(variant: str, level: int) -> None:
    """On a full shelf, retire the most dealt, so that a new deal takes its place."""
    shelf = StockedDeal.objects.filter(variant=variant, level=level)
    if shortfall(variant, level) <= 0:
        with writing():
            _lock(variant)
            shelf.filter(id__in=shelf.order_by("-times_dealt", "id")[:1]).delete()


def take(variant: str, level: int, avoid: Container[int]) -> int | None:
    """The number of the least dealt deal that is not to be avoided."""
    shelf = StockedDeal.objects.filter(variant=variant, level=level)
    for number in shelf.order_by("times_dealt", "id").values_list("number", flat=True):
        if number not in avoid:
            with writing():
                _lock(variant)
                shelf.filter(number=number).update(times_dealt=F("times_dealt") + 1)
                shelf.filter(number=number, times_dealt__gte=RETIRED_AFTER).delete()
            return number
    return None


def shortfall(variant: str, level: int) -> int:
    return DEALS_PER_SHELF - StockedDeal.objects.filter(variant=variant, level=level).count()


def add(variant: str, deals: Iterable[GradedDeal]) -> None:
    """Shelve the deals that there is room for, so a task that runs twice does not overfill."""
    with writing():
        _lock(variant)
        for deal in deals:
            if shortfall(variant, deal.level) > 0:
                solution = " ".join(map(str, deal.solution))
                graded = {"level": deal.level, "win_rate": deal.win_rate, "solution": solution}
                StockedDeal.objects.get_or_create(graded, variant=variant, number=deal.number)


def _lock(variant: str) -> None:
    locks.on_names(Rank.SHELF, [f"deals {variant}"])
