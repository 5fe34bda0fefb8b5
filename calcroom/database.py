from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from calcroom import datafolder

_MIGRATION_LOCK = 0xCA1C


def bring_up_to_date() -> None:
    """Apply any migrations that are waiting, quietly. Several processes may start together."""
    with datafolder.exclusively(settings.DATA_DIR):
        _on_postgresql("SELECT pg_advisory_lock(%s)")  # They may be on other machines.
        try:
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", interactive=False, verbosity=0)
        finally:
            _on_postgresql("SELECT pg_advisory_unlock(%s)")


def _on_postgresql(statement: str) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(statement, [_MIGRATION_LOCK])
