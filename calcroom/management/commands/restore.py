from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from calcroom.backups import restoring, saving


class Command(BaseCommand):
    help = "Bring back a backup, with its secret key. Stop the server first."
    requires_system_checks = []  # They import every page, which a restore does not need.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="back up the data that is here, then replace it"
        )

    def handle(self, *, file: Path, replace: bool, **options: Any) -> None:
        with saving.failure_explained(f"Cannot restore {file}"):
            manifest = restoring.restore(file, replace=replace, tell=self.stdout.write)
        self.stdout.write(f"Restored the backup made at {manifest.made_at}.")
