"""Make the database ready for this version."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection

from calcroom import datafolder, locks, schema
from calcroom.backups import automatic


@contextmanager
def in_use() -> Iterator[None]:
    """Keep a restore out, and take up the key of one that ended since the settings were read."""
    with locks.using_the_data():
        if datafolder.is_changing_key(settings.DATA_DIR):
            raise CommandError("A restore was cut off at its end. Run it again, with --replace.")
        if not os.environ.get("CALCROOM_SECRET_KEY"):
            settings.SECRET_KEY = datafolder.secret_key(settings.DATA_DIR)
        yield


def bring_up_to_date() -> None:
    """Apply any migrations that are waiting. Several processes may start together."""
    with in_use(), locks.setting_up():
        applied = schema.of_database()
        if applied == schema.latest():
            return
        if applied and connection.vendor == "sqlite":
            path = automatic.save_before_upgrade()
            sys.stderr.write(f"Saved a backup before upgrading the data: {path}\n")
        call_command("migrate", interactive=False, verbosity=0)
