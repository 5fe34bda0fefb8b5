"""Who sits with whom."""

from collections.abc import Mapping, Sequence
from itertools import count
from math import ceil
from statistics import mean
from typing import TypeVar

from games.rules.calculae.state import MAX_SEATS

_Who = TypeVar("_Who")


def table_sizes(players: int) -> list[int]:
    """Fours and threes where the count allows."""
    tables = ceil(players / MAX_SEATS)
    return [players // tables + (number < players % tables) for number in range(tables)]


def seat_in_order(
    ratings: Mapping[_Who, float], order: Sequence[_Who], planned: Mapping[_Who, int]
) -> dict[_Who, int]:
    """Each player's table. A plan is kept, and the others sit with their neighbours in `order`."""
    seated = dict(planned)
    rest = [who for who in order if who not in planned]
    if planned and len(rest) < MAX_SEATS - 1:  # Too few for a good table of their own.
        for who in rest:
            seated[who] = table_for(ratings[who], _ratings_by_table(seated, ratings))
        return seated
    free = (number for number in count(1) if number not in planned.values())
    for size, number in zip(table_sizes(len(rest)), free, strict=False):
        seated |= dict.fromkeys(rest[:size], number)
        rest = rest[size:]
    return seated


def table_for(rating: float, tables: Mapping[int, Sequence[float]]) -> int:
    """For a late arrival: the emptiest table in play and then the most alike, or a new one."""
    with_room = [number for number, players in tables.items() if 0 < len(players) < MAX_SEATS]
    if not with_room:
        return next(number for number in count(1) if not tables.get(number))
    return min(with_room, key=lambda n: (len(tables[n]), abs(mean(tables[n]) - rating), n))


def robots_wanted(people: int, fill_up: bool) -> int:
    if fill_up and people:
        return MAX_SEATS - people
    return int(people == 1)


def _ratings_by_table(
    seated: Mapping[_Who, int], ratings: Mapping[_Who, float]
) -> dict[int, list[float]]:
    tables: dict[int, list[float]] = {}
    for who, number in seated.items():
        tables.setdefault(number, []).append(ratings[who])
    return tables
