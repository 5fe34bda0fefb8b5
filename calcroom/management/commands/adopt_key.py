from typing import Any

from django.core.management import BaseCommand

from calcroom import startup
from calcroom.storage import locks


class Command(BaseCommand):
    help = "Make this process's secret key the one that the database is used with."

    def handle(self, **options: Any) -> None:
        startup.bring_up_to_date()
        with locks.setting_up():
            startup.adopt_key()
        self.stdout.write(
            "The database now expects this key. Start Calcroom again, wherever it runs. "
            "If the key is a new one, every PIN has changed, so print the sign-in cards again."
        )
