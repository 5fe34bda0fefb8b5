"""A migrated database with full shelves, so that no test's server spends minutes on one."""

import gc
import os
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

from filelock import FileLock

# A worker would spend seconds on each of these, in every server whose tests assign it.
FOCUSED = ("4:operation:*:", "4:operation:/:", "4:make_24::", "5:all_five::")


def database():
    """Made once in a run, by the first of pytest's processes to ask."""
    shared = Path(os.environ["TEST_RUN_FOLDER"])
    folder = shared / "stocked"
    with FileLock(shared / "stocked.lock"):
        if not folder.exists():
            draft = tempfile.mkdtemp(dir=shared)
            env = {"CALCROOM_DATA": draft, "DJANGO_SETTINGS_MODULE": "calcroom.settings"}
            subprocess.run([sys.executable, __file__], env=os.environ | env, check=True)
            Path(draft).rename(folder)
    return folder / "calcroom.sqlite3"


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
