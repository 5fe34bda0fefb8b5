"""What a command does before it uses the data: lock it, check it and its key, and upgrade it."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection

from calcroom import recovery, upgrading
from calcroom.backups.tables import tables_at
from calcroom.storage import damage, datafolder, key_fingerprint, locks, versions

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
            settings.SECRET_KEY = datafolder.stored_key(settings.DATA_DIR) or settings.SECRET_KEY
        yield


def bring_up_to_date(*, needs_the_key: bool = False) -> None:
    """Apply any migrations that are waiting. Several processes may start together."""
    with in_use(), locks.setting_up():
        recovery.refuse_damage()
        applied = versions.of_database()
        if needs_the_key:  # Before any upgrade, whose backup must hold the right one.
            _refuse_another_key(applied)
        if applied != versions.latest():
            if applied:
                upgrading.migrate(applied)
            call_command("migrate", interactive=False, verbosity=0)  # For new data too.
        if needs_the_key and key_fingerprint.recorded() != key_fingerprint.of(settings.SECRET_KEY):
            adopt_key()
        upgrading.finish()


def adopt_key() -> None:
    """Make this process's key the database's. Call this while `setting_up`."""
    if not os.environ.get("CALCROOM_SECRET_KEY"):
        settings.SECRET_KEY = datafolder.keep_key(settings.DATA_DIR, settings.SECRET_KEY)
    key_fingerprint.record()


def join_as_server() -> None:
    """The first server's key becomes the database's. Call this while the data is in use."""
    bring_up_to_date(needs_the_key=True)
    damage.watch()
    is_shared = connection.vendor == "postgresql" and locks.users_on_postgresql() > 1
    if is_shared and not settings.REDIS_URL:
        logger.warning(_NO_REDIS)


def join_as_worker() -> None:
    """A warning is enough: only calls to an LMS need the key, and they are tried again."""
    bring_up_to_date()
    if key_fingerprint.recorded() not in (None, key_fingerprint.of(settings.SECRET_KEY)):
        logger.warning(_OTHER_KEY)


def _refuse_another_key(applied: versions.Schema) -> None:
    is_lost = not (
        os.environ.get("CALCROOM_SECRET_KEY") or datafolder.stored_key(settings.DATA_DIR)
    )
    if key_fingerprint.fits(settings.SECRET_KEY) and not is_lost:
        return
    if connection.vendor == "postgresql":
        raise CommandError(_OTHER_KEY)
    if any(table.holds_data() for table in tables_at(applied)):
        raise recovery.wrong_key()
