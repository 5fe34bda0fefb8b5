"""Keep the shelves of Result cards topped up."""

from collections.abc import Iterable
from random import Random
from typing import Final

from django.db.models import QuerySet

from activities.calculae.names import KEY, RESTOCK
from activities.calculae.settings import DrillSettings
from classroom import jobs, offload
from classroom.activity import someone_is_waiting
from classroom.models import Work
from classroom.skill.focus import LEANING, WEAK_FACTS, Focus, Shelf
from classroom.skill.levels import DEFAULT_LEVEL, LEVELS
from games import stock
from games.dealers import matched

RESTOCK_SECONDS: Final = 2
BATCH: Final = 30  # Cards to a task, so that no task keeps the worker from others for long.

rng = Random()


def shelves_in_use() -> list[Shelf]:
    """Each level's own, the likeliest first, and those that unfinished work will draw on."""
    levels = sorted(LEVELS.values(), key=lambda level: abs(level.number - DEFAULT_LEVEL))
    leanings = [
        Shelf(each, Focus(LEANING, each.new_operator)) for each in levels if each.new_operator
    ]
    unfinished = Work.objects.filter(
        finished_at=None, assignment__archived_at=None, assignment__classroom__archived_at=None
    )
    return list(dict.fromkeys([*map(Shelf, levels), *leanings, *shelves_for(unfinished)]))


def shelves_for(work: QuerySet[Work]) -> list[Shelf]:
    """Deals on a child's own missed facts are too particular to stock."""
    rows = work.filter(assignment__game=KEY).values_list("student__level", "assignment__settings")
    aims = [(level, DrillSettings.read(settings).deal_focus) for level, settings in rows.distinct()]
    shelves = (Shelf(LEVELS[level], focus) for level, focus in aims if focus.kind != WEAK_FACTS)
    return list(dict.fromkeys(shelves))


def ask_for(shelves: Iterable[Shelf]) -> None:
    for shelf in shelves:
        jobs.send_after_commit(RESTOCK, shelf.name, at_most_every=RESTOCK_SECONDS)


def restock(name: str) -> None:
    if someone_is_waiting():
        return  # Their task is next in the queue. The next deal or sweep asks for this one again.
    shelf = Shelf.named(name)
    lacking = stock.shortfall(name, shelf.easiest, shelf.hardest)
    if not lacking:
        return
    batch = rng.sample(lacking, min(BATCH, len(lacking)))
    cards = offload.compute(matched.make_cards, shelf.recipe, batch, rng.getrandbits(64))
    # Where cards are this hard to find, going straight on would starve the other shelves.
    if stock.add(name, cards) >= BATCH // 3 and len(lacking) > BATCH:
        jobs.send(RESTOCK, name)
