"""What the processes that share a PostgreSQL database must agree on.

A fingerprint of the secret key is kept as the comment on the table of migrations. There it
follows the data through `pg_dump`, and is no part of the schema or of a backup.
"""

import logging
from typing import Any, Final

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from calcroom import locks
from calcroom.backups import snapshot
from classroom.accounts import credentials

_OTHER_KEY: Final = (
    "This database is used with another secret key, so PINs would differ. Set the same "
    "CALCROOM_SECRET_KEY for every process, or run `calcroom adopt-key` to change keys."
)
_NO_REDIS: Final = (
    "Another process is using this database, and REDIS_URL is not set, so live screens will be "
    "slow to hear of its moves. Set the same REDIS_URL for every process."
)

logger = logging.getLogger(__name__)


def join_as_server() -> None:
    """The first server's key becomes the database's. Call this while the data is in use."""
    if connection.vendor != "postgresql":
        return
    with locks.setting_up():
        if _recorded() is None and not _sign_ins_show_another_key():
            record_key()
        if _recorded() != _fingerprint():
            raise CommandError(_OTHER_KEY)
    if not settings.REDIS_URL and _processes() > 1:
        logger.warning(_NO_REDIS)


def join_as_worker() -> None:
    """No task uses the key, so it is enough to warn."""
    if connection.vendor == "postgresql" and _recorded() not in (None, _fingerprint()):
        logger.warning(_OTHER_KEY)


def record_key() -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"COMMENT ON TABLE django_migrations IS '{_fingerprint()}'")


def _fingerprint() -> str:
    return f"Calcroom key {credentials.derived('fingerprint', '')[:16]}"


def _recorded() -> Any:
    return _value_of("SELECT obj_description('django_migrations'::regclass, 'pg_class')")


def _sign_ins_show_another_key() -> bool:
    with snapshot.taken() as present:
        return present.had_another_key()


def _processes() -> Any:
    """Each holds the shared lock that keeps a restore out."""
    return _value_of(
        "SELECT count(*) FROM pg_locks JOIN pg_database ON pg_database.oid = database "
        "WHERE datname = current_database() AND locktype = 'advisory' AND mode = 'ShareLock'"
    )


def _value_of(query: str) -> Any:
    with connection.cursor() as cursor:
        cursor.execute(query)
        return cursor.fetchone()[0]
