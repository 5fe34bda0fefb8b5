"""A PostgreSQL database keeps a fingerprint of the secret key that its servers must share.

It is the comment on the table of migrations. There it follows the data through `pg_dump`, and is
no part of the schema or of a backup.
"""

from typing import Any

from django.db import connection

from classroom.accounts import credentials


def current() -> str:
    return f"Calcroom key {credentials.derived('fingerprint', '')[:16]}"


def recorded() -> Any:
    with connection.cursor() as cursor:
        cursor.execute("SELECT obj_description('django_migrations'::regclass, 'pg_class')")
        return cursor.fetchone()[0]


def record() -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"COMMENT ON TABLE django_migrations IS '{current()}'")
