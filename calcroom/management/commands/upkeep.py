import os
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from calcroom import startup
from calcroom.backups import saving
from calcroom.storage import damage


class Command(BaseCommand):
    help = "Check the whole SQLite database. `serve` runs this by itself."
    requires_system_checks = []  # They import every page, which this does not need.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--back-up", action="store_true", help="then make the daily backup")

    def handle(self, *, back_up: bool, **options: Any) -> None:
        if sys.platform != "win32":
            os.nice(10)  # A lesson comes first. Any lower, and a busy laptop would never finish.
        with startup.in_use():
            if damage.find(thoroughly=True):
                damage.note()
                raise CommandError("The database is damaged.")
            if back_up:
                saving.save_daily()
