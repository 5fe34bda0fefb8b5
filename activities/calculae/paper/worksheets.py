"""Worksheets. Each follows from its order alone, and none touches the drills' stock.

An order is frozen into the set's address, so that a reprint is the same.
"""

import secrets
import zlib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Final
from uuid import UUID

from django.core.signing import BadSignature, Signer
from msgspec import Struct, ValidationError

from classroom import access
from classroom.models import Classroom, Enrolment
from classroom.reports import roll
from classroom.reports.skills import profile_of
from classroom.skill import planning
from classroom.skill.facts import ALL_FACTS, Fact
from classroom.skill.focus import LEANING, Focus, Shelf
from classroom.skill.levels import LEVELS, Level
from games.dealers import matched
from games.dealers.matched import TOLERANCE, ResultCard
from games.rules.cards import Card
from games.rules.encoding import from_json, to_json
from games.rules.expression import Step
from games.rules.expression.parsing import steps_of
from games.rules.expression.tree import SIGNS

MOST_SHEETS: Final = 100  # Keeps the address within what a proxy will pass on.
FACTS_PER_SHEET: Final = 6
RUNG: Final = 2 * TOLERANCE  # Of difficulty.

# Dealing afresh for every child is too slow, so children on one rung of difficulty share a few
# deals, and each sheet is its own pick of them.
CLIMB: Final = (-2, -1, -1, 0, 0, 0, 1, 1)  # Each deal's rung, from the child's own.
LOWEST_RUNG: Final = 0  # Below it there are hardly eight different sums.
EASY: Final = 1  # Deals below this difficulty repeat the same few sums.
LEANING_DEALS: Final = (2, 5, 7)  # Few random deals are best solved with the level's new operator.
USUAL_DEALS_PER_RUNG: Final = 4
MOST_DEALS_PER_RUNG: Final = 24
PICKS_PER_SHEET: Final = 10  # Tries at a sheet that no other child has.

_EXAMPLE_HAND: Final = (
    Card(7, "spades"),
    Card(3, "hearts"),
    Card(9, "clubs"),
    Card(2, "diamonds"),
    Card(4, "spades"),
)

_Dealer = Callable[[Shelf, float, int], ResultCard]


class SheetOrder(Struct, frozen=True, array_like=True):
    enrolment: int
    level: int
    rung: int
    missed_facts: tuple[str, ...]


class Order(Struct, frozen=True, array_like=True):
    seed: int
    sheets: tuple[SheetOrder, ...]
    is_varied: bool = False  # Addresses that were made without it must still give their sheets.


def order_for(classroom: Classroom, students: Collection[UUID]) -> Order:
    chosen = access.enrolments_in(classroom).filter(student__in=students)
    sheets = (_sheet_order(classroom, each) for each in chosen)
    return Order(secrets.randbits(32), tuple(sheets), is_varied=True)


def _sheet_order(classroom: Classroom, enrolment: Enrolment) -> SheetOrder:
    student = enrolment.student
    profile, level = profile_of(student), LEVELS[student.level]
    wanted = planning.wanted_difficulty(profile, level, classroom.gentle or student.gentle)
    missed = tuple(f.key for f in planning.facts_to_practise(profile, level)[:FACTS_PER_SHEET])
    return SheetOrder(enrolment.id, level.number, round(wanted / RUNG), missed)


def to_token(order: Order, classroom: Classroom) -> str:
    return _signer(classroom).sign_object(to_json(order), compress=True)


def from_token(token: str, classroom: Classroom) -> Order | None:
    """None if it was cut short, changed, or made for another class."""
    try:
        order: Order = from_json(_signer(classroom).unsign_object(token), Order)
    except (BadSignature, ValidationError):
        return None
    return order


def _signer(classroom: Classroom) -> Signer:
    return Signer(salt=f"worksheets:{classroom.id}")


@dataclass(frozen=True, slots=True)
class PaperDeal:
    cards: tuple[Card, ...]
    result: int
    way: str

    @property
    def steps(self) -> tuple[Step, ...]:
        return steps_of(self.way)


@dataclass(frozen=True, slots=True)
class Worksheet:
    name: str
    level: Level
    deals: tuple[PaperDeal, ...]
    missed_facts: tuple[Fact, ...]
    facts: tuple[Fact, ...]  # The missed ones, made up to a full row with others of the level.

    @property
    def signs(self) -> list[str]:
        return [SIGNS[op] for op in self.level.recipe.rules.operators]

    @property
    def example(self) -> PaperDeal:
        if "*" in self.level.recipe.rules.operators:
            return PaperDeal(_EXAMPLE_HAND, 19, "3 * 4 + 7")
        return PaperDeal(_EXAMPLE_HAND, 8, "7 + 3 - 2")

    @property
    def code(self) -> str:
        """A checksum of the questions, printed on the sheet and in the key to pair them."""
        questions = [(deal.result, deal.way) for deal in self.deals], [f.key for f in self.facts]
        return f"{zlib.crc32(repr(questions).encode()) % 10_000:04}"


def worksheets_for(classroom: Classroom, order: Order) -> list[Worksheet]:
    """In order of name, without anyone who has since left the class."""

    @cache
    def deal(shelf: Shelf, wanted: float, number: int) -> ResultCard:
        rng = Random(f"{order.seed} {shelf.name} {wanted:.1f} {number}")
        return matched.deal_on_the_spot(shelf.recipe, wanted, rng)

    # Leavers' sheets are picked too, or the others would change when one left.
    picked, given = {}, set[frozenset[ResultCard]]()
    for sheet in order.sheets:
        rng = Random(f"{order.seed} {sheet.enrolment}")
        for _ in range(PICKS_PER_SHEET):
            cards = _pick(sheet, deal, rng, order.is_varied)
            if frozenset(cards) not in given or not order.is_varied:
                break
        given.add(frozenset(cards))
        picked[sheet.enrolment] = sheet, cards, rng
    return [
        _worksheet(each.label, *picked[each.id])
        for each in roll.of_class(classroom)
        if each.id in picked
    ]


def _pick(order: SheetOrder, deal: _Dealer, rng: Random, is_varied: bool) -> list[ResultCard]:
    level, cards = LEVELS[order.level], list[ResultCard]()
    own = max(order.rung, LOWEST_RUNG) if is_varied else order.rung
    rungs = {step: Shelf(level).within_range((own + step) * RUNG) for step in CLIMB}
    for place, step in enumerate(CLIMB):
        wanted = rungs[step]
        # A few deals are too few if they are alike, or if rungs meet at the level's limit.
        is_cramped = wanted < EASY or list(rungs.values()).count(wanted) > 1
        choice = MOST_DEALS_PER_RUNG if is_cramped and is_varied else USUAL_DEALS_PER_RUNG
        cards.append(_unlike(cards, _shelf(level, place, wanted), wanted, choice, deal, rng))
    return cards


def _worksheet(name: str, order: SheetOrder, cards: list[ResultCard], rng: Random) -> Worksheet:
    level = LEVELS[order.level]
    rules = level.recipe.rules
    deals = tuple(
        PaperDeal(matched.as_hand(card, rules, level.number, rng).cards, card.result, card.solution)
        for card in sorted(cards, key=lambda card: card.difficulty)
    )
    missed = tuple(ALL_FACTS[key] for key in order.missed_facts)
    latest = "*/" if "*" in rules.operators else "+-"
    others = [fact for fact in level.facts if fact.op in latest and fact not in missed]
    facts = (*missed, *rng.sample(others, FACTS_PER_SHEET - len(missed)))
    return Worksheet(name, level, deals, missed, facts)


def _shelf(level: Level, place: int, wanted: float) -> Shelf:
    if level.new_operator and place in LEANING_DEALS:
        leaning = Shelf(level, Focus(LEANING, level.new_operator))
        if wanted >= leaning.easiest:
            return leaning
    return Shelf(level)


def _unlike(
    taken: list[ResultCard], shelf: Shelf, wanted: float, choice: int, deal: _Dealer, rng: Random
) -> ResultCard:
    """A deal that repeats no hand or way of the sheet, unless the rung has no other."""
    for number in (*rng.sample(range(choice), choice), *range(choice, MOST_DEALS_PER_RUNG)):
        card = deal(shelf, wanted, number)
        if all(card.signature != t.signature and card.solution != t.solution for t in taken):
            break
    return card
