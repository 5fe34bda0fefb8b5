"""Get deleted text out of an SQLite file. These do nothing on PostgreSQL.

`secure_delete` writes zeros over a deleted row. But when SQLite moves rows between pages it leaves
copies in their unused space, which only writing a table afresh removes.
"""

import logging
from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import Final

from django.db import OperationalError, connection
from django.db.models import Model

from db.transactions import empty_log, writing

_CLEANED: Final = 1  # The file's `user_version`. A migration sets it to 0 to ask for a cleaning.

logger = logging.getLogger(__name__)


def rewrite(models: Iterable[type[Model]]) -> None:
    """Empty each table and fill it again, in one transaction. It suits only small tables."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return
    for model in models:
        table = connection.ops.quote_name(model._meta.db_table)
        # The same rows come back, so looking up all that refers to them would be wasted.
        with connection.constraint_checks_disabled(), writing():
            database = connection.connection
            rows = database.execute(f"SELECT * FROM {table} ORDER BY rowid").fetchall()
            database.execute(f"DELETE FROM {table}")
            if rows:
                slots = ", ".join("?" * len(rows[0]))
                database.executemany(f"INSERT INTO {table} VALUES ({slots})", rows)


def clean_old_file(progress: AbstractContextManager[None]) -> None:
    """Rewrite the whole file, once, if an earlier release may have left names about in it.

    Call this after migrating and before serving, outside any transaction.
    """
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        if cursor.execute("PRAGMA user_version").fetchone()[0] == _CLEANED:
            return
        try:
            with progress:
                cursor.execute("VACUUM")
        except OperationalError as problem:
            logger.warning("Old names may stay in the database until the next start: %s", problem)
        else:
            cursor.execute(f"PRAGMA user_version = {_CLEANED}")
    empty_log(patience=2)
