"""What a command does before it uses the data: lock it, upgrade it and check the secret key."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection

from calcroom.backups import saving, snapshot
from calcroom.storage import datafolder, key_fingerprint, locks, versions
from db import scrubbing

_OTHER_KEY: Final = (
    "This database is used with another secret key, so PINs would differ. Set the same "
    "CALCROOM_SECRET_KEY for every process, or run `calcroom adopt-key` to change keys."
)
_NO_REDIS: Final = (
    "Another process is using this database, and REDIS_URL is not set, so live screens will be "
    "slow to hear of its moves. Set the same REDIS_URL for every process."
)

logger = logging.getLogger(__name__)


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
        applied = versions.of_database()
        if applied != versions.latest():
            if applied and connection.vendor == "sqlite":
                path = saving.save_before_upgrade()
                sys.stderr.write(f"Saved a backup before upgrading the data: {path}\n")
            call_command("migrate", interactive=False, verbosity=0)
        scrubbing.clean_old_file()


def join_as_server() -> None:
    """The first server's key becomes the database's. Call this while the data is in use."""
    if connection.vendor != "postgresql":
        return
    with locks.setting_up():
        if key_fingerprint.recorded() is None and not _sign_ins_show_another_key():
            key_fingerprint.record()
        if key_fingerprint.recorded() != key_fingerprint.current():
            raise CommandError(_OTHER_KEY)
    if not settings.REDIS_URL and locks.users_on_postgresql() > 1:
        logger.warning(_NO_REDIS)


def join_as_worker() -> None:
    """No task uses the key, so it is enough to warn."""
    if connection.vendor != "postgresql":
        return
    if key_fingerprint.recorded() not in (None, key_fingerprint.current()):
        logger.warning(_OTHER_KEY)


def _sign_ins_show_another_key() -> bool:
    with snapshot.taken() as present:
        return present.had_another_key()
