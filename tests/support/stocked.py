"""A migrated database with full shelves, so that no test's server spends minutes on one."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock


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
    from games import stock
    from games.dealers import matched

    call_command("migrate", verbosity=0)
    for shelf in stocking.shelves_in_use():
        bands = sorted(set(stock.shortfall(shelf.name, shelf.easiest, shelf.hardest)))
        cards = matched.make_cards(shelf.recipe.quick_to_rate(), bands * 2, seed=1)
        stock.add(shelf.name, cards * stock.CARDS_PER_BAND)
    connection.close()


if __name__ == "__main__":
    import django

    django.setup()
    _fill()
