from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from calcroom import startup
from calcroom.storage import key_fingerprint


class Command(BaseCommand):
    help = "Make this process's secret key the one that the PostgreSQL database is used with."

    def handle(self, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Only PostgreSQL holds servers to one key. Set DATABASE_URL first.")
        startup.bring_up_to_date()
        key_fingerprint.record()
        self.stdout.write(
            "The database now expects this key. Restart every process with it. If the key is a "
            "new one, every PIN has changed, so print the sign-in cards again."
        )
