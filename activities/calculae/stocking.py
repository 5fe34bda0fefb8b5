"""Keep the shelves of Result cards topped up."""

from collections.abc import Iterable
from datetime import timedelta
from random import Random
from typing import Final

from django.db.models import QuerySet
from django.utils import timezone

from classroom import jobs, offload
from classroom.models import Table, Work
from classroom.skill.focus import LEANING, WEAK_FACTS, Focus, Shelf
from classroom.skill.levels import DEFAULT_LEVEL, LEVELS
from games import stock
from games.dealers import matched
from games.models import Game, Search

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
    focus = ("assignment__focus", "assignment__operation", "assignment__tables")
    drills = work.filter(assignment__game=Game.Kind.CALCULAE)
    rows = drills.exclude(assignment__focus=WEAK_FACTS).values_list("student__level", *focus)
    return [
        Shelf(LEVELS[level], Focus(kind, op, tuple(tables)))
        for level, kind, op, tables in rows.distinct()
    ]


def ask_for(shelves: Iterable[Shelf]) -> None:
    for shelf in shelves:
        jobs.send_after_commit(jobs.RESTOCK, shelf.name, at_most_every=RESTOCK_SECONDS)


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
        jobs.send(jobs.RESTOCK, name)


def someone_is_waiting() -> bool:
    """For a table's deal, or the solver's answer."""
    now = timezone.now()
    searches = Search.objects.filter(asked_at__gt=now - timedelta(seconds=10), answer__isnull=True)
    tables = Table.objects.filter(due_at__gt=now, wait__endswith="dealing")
    return tables.exists() or searches.exists()
