"""The whole database as it was at one moment, read while others go on writing."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import connection, transaction

from calcroom.backups.tables import Table, tables_at
from calcroom.storage import versions


@dataclass(frozen=True)
class Snapshot:
    migrations: versions.Schema
    tables: list[Table]

    def holds_data(self) -> bool:
        return any(table.holds_data() for table in self.tables)


@contextmanager
def taken() -> Iterator[Snapshot]:
    """Enter this while no migration can run. One that starts later cannot disturb it."""
    with _reading_at_one_moment():
        migrations = versions.of_database()
        tables = tables_at(migrations)
        if tables and connection.vendor == "postgresql":
            # A table that a migration rewrote meanwhile would look empty. Play does not wait.
            names = ", ".join(connection.ops.quote_name(table.name) for table in tables)
            _execute(f"LOCK TABLE {names} IN ACCESS SHARE MODE")
        yield Snapshot(migrations, tables)


@contextmanager
def _reading_at_one_moment() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with transaction.atomic():
            _execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    else:
        _execute("BEGIN DEFERRED")  # `atomic` would take the write lock.
        try:
            yield
        finally:
            connection.rollback()


def _execute(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)
