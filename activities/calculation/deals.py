"""Choose a student's next deal, and keep the shelves of graded ones stocked."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import median_low
from typing import Final
from uuid import UUID

from activities.calculation.levels import next_level
from activities.calculation.models import Puzzle
from activities.calculation.names import RESTOCK_DEALS
from activities.calculation.reports import levels_of
from activities.calculation.settings import SHUFFLED, PuzzleSettings
from classroom import jobs, offload
from classroom.activity import someone_is_waiting
from games import deal_stock
from games.dealers import puzzles, spare_deals
from games.rules.calculation.variants import VARIANTS

RESTOCK_SECONDS: Final = 2
BATCH: Final = 3

rng = Random()


@dataclass(frozen=True, slots=True)
class Deal:
    variant: str
    number: int
    level: int | None = None
    follows_results: bool = False


def choose(variant: str, level: int | None, students: Collection[UUID]) -> Deal:
    """One that is new to these students. With no level given, it suits the middle one."""
    if level == SHUFFLED:
        return Deal(variant, puzzles.shuffled(rng))
    wanted = level or median_low(_levels_in(variant, students) or [next_level([])])
    had = partial(_had, students, variant)
    number = deal_stock.take(variant, wanted, had(deal_stock.numbers(variant, wanted)))
    if number is None:
        spare = spare_deals.numbers(variant, wanted)
        number = rng.choice(sorted(set(spare) - had(spare)) or spare)
        deal_stock.make_room(variant, wanted)
    ask_for(variant, wanted)
    return Deal(variant, number, wanted, follows_results=level is None)


def prepare_for(settings: PuzzleSettings, students: Collection[UUID]) -> None:
    variant, level = settings.variant, settings.puzzle_level
    for each in set(_levels_in(variant, students)) if level is None else {level} - {SHUFFLED}:
        ask_for(variant, each)


def ask_for(variant: str, level: int) -> None:
    jobs.send_after_commit(RESTOCK_DEALS, variant, level, at_most_every=RESTOCK_SECONDS)


def restock(variant: str, level: int) -> None:
    lacking = deal_stock.shortfall(variant, level)
    if lacking <= 0 or someone_is_waiting():
        return
    wanted = (VARIANTS[variant], level, min(BATCH, lacking), rng.getrandbits(64))
    deal_stock.add(variant, offload.compute(puzzles.make_deals, *wanted))
    if lacking > BATCH:
        jobs.send(RESTOCK_DEALS, variant, level)


def _had(students: Collection[UUID], variant: str, numbers: Collection[int]) -> set[int]:
    theirs = Puzzle.objects.filter(seat__student__in=students, variant=variant, number__in=numbers)
    return set(theirs.values_list("number", flat=True).distinct())


def _levels_in(variant: str, students: Collection[UUID]) -> list[int]:
    known = levels_of(students)
    return [known.get(each, {}).get(variant, next_level([])) for each in students]
