"""A migrated database with full shelves, so that no test's server spends minutes on one."""

import gc
import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from itertools import product
from pathlib import Path

import psycopg
from filelock import FileLock

# A worker would spend seconds on each of these, in every server whose tests assign it.
FOCUSED = ("4:operation:*:", "4:operation:/:", "4:make_24::", "5:all_five::")
CARD_COLUMNS = "shelf, difficulty, result, ranks, solution, most_cards"


def made_once(name, make):
    """A folder that `make` fills once in a run, in the first of pytest's processes to ask."""
    shared = Path(os.environ["TEST_RUN_FOLDER"])
    folder = shared / name
    with FileLock(shared / f"{name}.lock"):
        if not folder.exists():
            draft = Path(tempfile.mkdtemp(dir=shared))
            make(draft)
            draft.rename(folder)
    return folder


def database():
    def make(folder):
        env = {"CALCROOM_DATA": str(folder), "DJANGO_SETTINGS_MODULE": "calcroom.settings"}
        subprocess.run([sys.executable, __file__], env=os.environ | env, check=True)

    return made_once("stocked", make) / "calcroom.sqlite3"


def cards():
    with closing(sqlite3.connect(database())) as source:
        return source.execute(f"SELECT {CARD_COLUMNS} FROM games_stockedcard").fetchall()


def copy_shelves(url):
    """Into a migrated PostgreSQL database."""
    with (
        psycopg.connect(url) as target,
        target.cursor().copy(f"COPY games_stockedcard ({CARD_COLUMNS}) FROM STDIN") as copy,
    ):
        for row in cards():
            copy.write_row(row)


def _fill():
    """Each band gets a few real cards, over and over."""
    from django.core.management import call_command
    from django.db import connection

    from activities.calculae import stocking
    from classroom.skill.focus import Shelf
    from games import deal_stock, stock
    from games.dealers import matched, puzzles, spare_deals
    from games.rules.calculation.variants import VARIANTS

    call_command("migrate", verbosity=0)
    for shelf in [*stocking.shelves_in_use(), *map(Shelf.named, FOCUSED)]:
        bands = sorted(set(stock.shortfall(shelf.name, shelf.easiest, shelf.hardest)))
        cards = matched.make_cards(shelf.recipe.quick_to_rate(), bands * 2, seed=1)
        stock.add(shelf.name, cards * stock.CARDS_PER_BAND)
    for variant, level in product(VARIANTS, puzzles.LEVELS):
        numbers = spare_deals.numbers(variant, level)[: deal_stock.DEALS_PER_SHELF]
        # Play reads only a deal's number.
        deal_stock.add(variant, [puzzles.GradedDeal(each, level, 0, ()) for each in numbers])
    connection.close()


if __name__ == "__main__":
    import django

    gc.set_threshold(50_000)
    django.setup()
    _fill()
