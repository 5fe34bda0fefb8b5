"""Simulated children of unlike kinds, as sets of the facts that each knows."""

from collections.abc import Callable, Iterable, Mapping
from math import exp
from random import Random
from typing import Final

from classroom.skill.facts import ALL_FACTS, Fact

SCHOOL_ORDER: Final = (2, 10, 5, 3, 4, 8, 6, 9, 7, 11, 12)


def up_to(
    reach: float,
    rng: Random,
    order: Iterable[int] = SCHOOL_ORDER,
    later: Mapping[str, float] | None = None,
    gap: int | None = None,
) -> set[Fact]:
    """Sums come first by size, and then each table. A reach of 1 is about the end."""
    turn = {table: (at + 1) / 11 for at, table in enumerate(order)}

    def place(fact: Fact) -> float:
        a, b = fact.pair
        delay = 0.06 * (fact.op in "-/") + (later or {}).get(fact.op, 0)
        if fact.op in "+-":
            return 0.3 * (a + b) / 20 + delay
        return 0.3 + 0.6 * min(turn[a], turn[b]) + delay + 0.3 * (gap in (a, b))

    return {fact for fact in ALL_FACTS.values() if place(fact) + rng.gauss(0, 0.04) < reach}


def all_but(tables: Iterable[int]) -> set[Fact]:
    lacked = set(tables)
    return {fact for fact in ALL_FACTS.values() if fact.op in "+-" or not lacked & {*fact.pair}}


def _reach(rng: Random) -> float:
    return rng.uniform(0.15, 1.15)


def _in_school_order(rng: Random) -> set[Fact]:
    weak, gap = rng.choice(["", "", "-", "/"]), rng.choice([None, 4, 6, 7, 8, 9])
    return up_to(_reach(rng), rng, later={weak: 0.25}, gap=gap)


def _better_at_times(rng: Random) -> set[Fact]:
    later = {"-": rng.uniform(0.5, 0.9), "+": rng.uniform(0, 0.3)}
    return up_to(rng.uniform(0.6, 1.1), rng, later=later)


def _with_scattered_gaps(rng: Random) -> set[Fact]:
    return {fact for fact in sorted(up_to(_reach(rng), rng)) if rng.random() > 0.1}


def _by_size(rng: Random) -> set[Fact]:
    largest, weights = rng.uniform(5, 130), {"+": 0.35, "-": 0.45, "*": 1, "/": 1.3}
    return {
        fact
        for fact in ALL_FACTS.values()
        if fact.pair[0] * fact.pair[1] * weights[fact.op] * exp(rng.gauss(0, 0.2)) < largest
    }


def _beginner(rng: Random) -> set[Fact]:
    largest = rng.uniform(5, 18)
    sums = (fact for fact in ALL_FACTS.values() if fact.op in "+-")
    return {f for f in sums if sum(f.pair) + 3 * (f.op == "-") + rng.gauss(0, 1) < largest}


def _evens_first(rng: Random) -> set[Fact]:
    """Doubles up from 2, and has met no division."""
    return up_to(_reach(rng), rng, (2, 4, 8, 10, 6, 12, 5, 3, 9, 11, 7), {"/": 1})


KINDS: Final[dict[str, Callable[[Random], set[Fact]]]] = {
    "Tables in school order, with a gap": _in_school_order,
    "Tables from 2 to 12": lambda rng: up_to(_reach(rng), rng, range(2, 13)),
    "Tables in any order": lambda rng: up_to(_reach(rng), rng, rng.sample(SCHOOL_ORDER, 11)),
    "Far better at × than −": _better_at_times,
    "One known fact in ten lost at random": _with_scattered_gaps,
    "Small numbers first, whatever the table": _by_size,
    "All but one or two tables": lambda rng: all_but(rng.sample(SCHOOL_ORDER, rng.choice([1, 2]))),
    "A beginner": _beginner,
    "Even tables first, and no ÷": _evens_first,
}
