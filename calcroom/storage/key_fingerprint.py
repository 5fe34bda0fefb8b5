"""A database keeps a fingerprint of the secret key that its PINs derive from.

It is no part of the schema or of a backup. On PostgreSQL it is the comment on the table of
migrations, which follows the data through `pg_dump`. On SQLite it is a table of its own.
"""

from typing import Final

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import connection, transaction
from django.utils.crypto import salted_hmac

_TABLE: Final = "calcroom_key"


def of(key: str) -> str:
    return salted_hmac("calcroom.fingerprint", "", key, algorithm="sha256").hexdigest()[:16]


def fits(key: str) -> bool:
    """Whether the database was used with this key, as far as it shows."""
    if fingerprint := recorded():
        return fingerprint == of(key)
    return not _sign_ins_show_another(key)


def recorded() -> str | None:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT obj_description(to_regclass('django_migrations'), 'pg_class')")
        elif _TABLE in connection.introspection.table_names(cursor):
            cursor.execute(f"SELECT max(fingerprint) FROM {_TABLE}")
        else:
            return None
        text: str | None = cursor.fetchone()[0]
    return text and text.removeprefix("Calcroom key ")


def record() -> None:
    text = f"Calcroom key {of(settings.SECRET_KEY)}"
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(f"COMMENT ON TABLE django_migrations IS '{text}'")
        else:
            cursor.execute(f"DROP TABLE IF EXISTS {_TABLE}")
            cursor.execute(f"CREATE TABLE {_TABLE} AS SELECT '{text}' AS fingerprint")


def _sign_ins_show_another(key: str) -> bool:
    """Sign-ins are signed with the key, so they speak for a database with no fingerprint yet."""
    if Session._meta.db_table not in connection.introspection.table_names():
        return False
    signer = signing.Signer(key=key, salt=SessionStore().key_salt)
    latest = Session.objects.order_by("-expire_date").values_list("session_data", flat=True)[:1000]
    return bool(latest) and all(signer.sign(each.rpartition(":")[0]) != each for each in latest)
