"""The sets of facts that a week of a plan can focus on."""

from collections.abc import Callable, Collection
from typing import Final, NamedTuple

from classroom.skill.facts import ALL_FACTS, Fact
from classroom.skill.focus import MIXED, WEAK_FACTS
from classroom.skill.levels import Level
from games.rules.messages import gettext_noop as _


class Topic(NamedTuple):
    name: str
    operators: str
    holds: Callable[[int, int], bool] = lambda _low, _high: True  # Of a fact's pair, in order.


def _making(*totals: int) -> Callable[[int, int], bool]:
    return lambda low, high: low + high in totals


def _within(total: int) -> Callable[[int, int], bool]:
    return lambda low, high: low + high <= total


def _bridges(low: int, high: int) -> bool:
    return high < 10 < low + high


ADDING: Final = {
    "add_5": Topic(_("Adding within 5"), "+", _within(5)),
    "subtract_5": Topic(_("Taking away within 5"), "-", _within(5)),
    "within_5": Topic(_("Adding and taking away within 5"), "+-", _within(5)),
    "one_more": Topic(_("One more and one less"), "+-", lambda low, high: low == 1 and high < 10),
    "two_more": Topic(_("Two more and two less"), "+-", lambda a, b: 2 in (a, b) and b < 9),
    "make_5": Topic(_("Ways to make 4 and 5"), "+-", _making(4, 5)),
    "make_7": Topic(_("Ways to make 6 and 7"), "+-", _making(6, 7)),
    "make_9": Topic(_("Ways to make 8 and 9"), "+-", _making(8, 9)),
    "make_10": Topic(_("Number bonds to 10"), "+-", _making(10)),
    "doubles_10": Topic(_("Doubles within 10"), "+-", lambda low, high: low == high <= 5),
    "add_10": Topic(_("Adding within 10"), "+", _within(10)),
    "subtract_10": Topic(_("Taking away within 10"), "-", _within(10)),
    "within_10": Topic(_("Adding and taking away within 10"), "+-", _within(10)),
    "teens": Topic(_("Ten and some more"), "+-", lambda _low, high: high == 10),
    "doubles": Topic(_("Doubles within 20"), "+-", lambda low, high: low == high),
    "near_doubles": Topic(_("Near doubles"), "+-", lambda low, high: high - low == 1),
    "nines": Topic(_("Adding and taking away 9"), "+-", lambda low, high: 9 in (low, high)),
    "bridge_add": Topic(_("Adding across ten"), "+", _bridges),
    "bridge_subtract": Topic(_("Taking away across ten"), "-", _bridges),
    "add_20": Topic(_("Adding within 20"), "+"),
    "subtract_20": Topic(_("Taking away within 20"), "-"),
    "within_20": Topic(_("Adding and taking away within 20"), "+-"),
}
# Each of these needs some tables.
BY_TABLES: Final = {
    "times_by": Topic(_("Multiplying by %(tables)s"), "*"),
    "divide_by": Topic(_("Dividing by %(tables)s"), "/"),
    "both_by": Topic(_("Multiplying and dividing by %(tables)s"), "*/"),
}
MULTIPLYING: Final = {
    **BY_TABLES,
    "squares": Topic(_("Square numbers"), "*/", lambda low, high: low == high),
    "hardest": Topic(_("From 6 times 6 to 9 times 9"), "*/", lambda a, b: a >= 6 and b <= 9),
    "times_100": Topic(_("Multiplying up to 10 times 10"), "*", lambda _low, high: high <= 10),
    "divide_100": Topic(_("Dividing, in the tables up to 10"), "/", lambda _low, high: high <= 10),
    "times_144": Topic(_("Multiplying up to 12 times 12"), "*"),
    "divide_144": Topic(_("Dividing, in the tables up to 12"), "/"),
}
TOPICS: Final = ADDING | MULTIPLYING
# These name no facts, so they are practised as a drill with that focus is.
PERSONAL: Final = {
    MIXED: _("Each child's own next facts"),
    WEAK_FACTS: _("Each child's own missed facts"),
}
NAMES: Final = PERSONAL | {key: topic.name for key, topic in TOPICS.items()}


def facts_in(key: str, tables: Collection[int], level: Level) -> list[Fact]:
    """A table goes past ten times only for a child whose level does."""
    topic, top = TOPICS[key], max(10, level.recipe.highest_card)

    def is_in_a_table(fact: Fact) -> bool:
        ways = [fact.pair, fact.pair[::-1]] if fact.op == "*" else [fact.pair]
        return any(table in tables and times <= max(top, table) for table, times in ways)

    return [
        fact
        for fact in ALL_FACTS.values()
        if fact.op in topic.operators
        and topic.holds(*sorted(fact.pair))
        and (key not in BY_TABLES or is_in_a_table(fact))
    ]
