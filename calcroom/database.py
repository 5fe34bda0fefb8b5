from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

_MIGRATION_LOCK = 0xCA1C


def bring_up_to_date() -> None:
    """Apply any migrations that are waiting, quietly."""
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    _on_postgresql("SELECT pg_advisory_lock(%s)")  # Several processes may start together.
    try:
        call_command("migrate", interactive=False, verbosity=0)
    finally:
        _on_postgresql("SELECT pg_advisory_unlock(%s)")


def _on_postgresql(statement: str) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(statement, [_MIGRATION_LOCK])
