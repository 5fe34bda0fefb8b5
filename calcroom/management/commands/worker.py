import time
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from calcroom import startup
from calcroom.server import worker


class Command(BaseCommand):
    help = "Run a Celery worker on Redis, with the periodic sweep."

    def handle(self, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("Set REDIS_URL first. Without Redis, `serve` runs its own worker.")
        with startup.in_use():
            startup.join_as_worker()
            connection.close()
            self.stdout.write("The worker is running. Press Ctrl-C to stop.")
            self.stdout.flush()
            with worker.running(), suppress(KeyboardInterrupt):
                while True:
                    time.sleep(60)
