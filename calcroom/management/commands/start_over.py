from typing import Any

from django.core.management import BaseCommand, CommandError, call_command

from calcroom.backups import folders
from calcroom.storage import damage, locks


class Command(BaseCommand):
    help = "Set a damaged SQLite database aside, and begin an empty one."

    def handle(self, **options: Any) -> None:
        with locks.alone_with_the_data():
            if not damage.find(thoroughly=True):
                raise CommandError("No damage was found, so the database was left alone.")
            if folder := damage.set_aside():
                self.stdout.write(f"Moved the damaged database to {folder}")
            # Otherwise the new site's backups would push the old one's out.
            folders.set_second(None)
            call_command("migrate", interactive=False, verbosity=0)
        self.stdout.write("Calcroom is now empty. Start it, and create the first teacher.")
