from typing import Any

from django.core.management import BaseCommand

from calcroom import startup
from classroom.services import rebuilding


class Command(BaseCommand):
    help = "Work out every rating and total again from the evidence. Safe while a class plays."

    def handle(self, **options: Any) -> None:
        startup.bring_up_to_date()
        changes = rebuilding.rebuild_all()
        self.stdout.write(f"Students rebuilt: {len(changes)}. Changed: {sum(changes)}.")
