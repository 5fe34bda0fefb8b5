"""Which times tables a child does not know, and which they know but must work out."""

from statistics import median
from typing import Final

from classroom.skill.facts import ALL_FACTS, SIDES, Fact
from classroom.skill.mastery import Mastery, State

MOST_NAMED: Final = 2
FEWEST_MISSED: Final = 3
FEWEST_TIMED: Final = 4

IN_TABLE: Final = {
    table: [fact for fact in ALL_FACTS.values() if fact.op in "*/" and table in fact.pair]
    for table in SIDES["*"]
}
_DIVISIONS: Final = [fact for fact in ALL_FACTS.values() if fact.op == "/"]


def not_known(mastery: Mastery, states: dict[Fact, State]) -> dict[int, list[Fact]]:
    """The tables that best explain the misses, each with the facts that show it.

    7 × 8 is in two tables, so a miss that one table explains does not count against another.
    """
    found: dict[int, list[Fact]] = {}
    explained: set[Fact] = set()
    while len(found) < MOST_NAMED:
        signs = {
            table: _signs_against(mastery, states, [f for f in facts if f not in explained])
            for table, facts in IN_TABLE.items()
        }
        worst = max(signs, key=lambda table: len(signs[table]))
        if not signs[worst]:
            break
        found[worst] = signs[worst]
        explained.update(IN_TABLE[worst])
    return found


def _signs_against(mastery: Mastery, states: dict[Fact, State], facts: list[Fact]) -> list[Fact]:
    """Its facts that were missed and are still in doubt, if there are enough to blame the table."""
    shaky = [
        fact
        for fact in facts
        if states[fact] == "learning" and mastery.of(fact).right < mastery.of(fact).asked
    ]
    can_divide = 2 * _lacked(states, _DIVISIONS) < len(_DIVISIONS)  # Or ÷ itself is the trouble.
    lacked = _lacked(states, [fact for fact in facts if fact.op == "*" or can_divide])
    misses = sum(mastery.of(fact).asked - mastery.of(fact).right for fact in shaky)
    pairs = len({frozenset(fact.pair) for fact in shaky})
    is_plain = pairs >= FEWEST_MISSED or (pairs == 2 and misses >= 4)
    return shaky if is_plain and lacked >= FEWEST_MISSED else []


def _lacked(states: dict[Fact, State], facts: list[Fact]) -> int:
    return sum(states[fact] in ("learning", "not_met") for fact in facts)


def slow(mastery: Mastery, states: dict[Fact, State], quick_ms: int) -> dict[int, list[Fact]]:
    """The slowest tables that are known, each with its slow products, the slowest first."""
    found, weak, usual = {}, not_known(mastery, states), {}
    for table in IN_TABLE.keys() - weak.keys():
        products = [fact for fact in IN_TABLE[table] if fact.op == "*"]
        times = {fact: ms for fact in products if (ms := mastery.of(fact).ms) is not None}
        is_known = _lacked(states, products) < FEWEST_MISSED
        if is_known and len(times) >= FEWEST_TIMED and median(times.values()) > quick_ms:
            usual[table] = median(times.values())
            late = (fact for fact, ms in times.items() if ms > quick_ms)
            found[table] = sorted(late, key=times.__getitem__, reverse=True)
    slowest = sorted(found, key=lambda table: (-usual[table], table))[:MOST_NAMED]
    return {table: found[table] for table in slowest}
