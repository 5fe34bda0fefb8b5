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
        parser.add_argument(
            "--key-only", action="store_true", help="take only its secret key, and keep the data"
        )

    def handle(self, *, file: Path, replace: bool, key_only: bool, **options: Any) -> None:
        with saving.failure_explained(f"Cannot restore {file}"):
            if key_only:
                restoring.restore_key(file)
                self.stdout.write("Restored the secret key. Sign-in cards and PINs work as before.")
                return
            manifest = restoring.restore(file, replace=replace, tell=self.stdout.write)
        made_at = manifest.made_at.astimezone()
        self.stdout.write(f"Restored the backup made at {made_at:%H:%M on %d %B %Y}.")
