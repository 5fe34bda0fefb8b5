"""The one way to open a transaction that writes."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

# SQLite has one writer and makes the others poll. Queueing them here is both faster and fair.
_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield
