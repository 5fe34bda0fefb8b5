"""Django's SQLite backend, with a way to skip its check of every foreign key."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.db.backends.sqlite3 import base

_is_check_skipped = ContextVar("is_check_skipped", default=False)


@contextmanager
def foreign_keys_unchecked() -> Iterator[None]:
    """After every migration, Django looks up each foreign key in the whole file."""
    token = _is_check_skipped.set(True)
    try:
        yield
    finally:
        _is_check_skipped.reset(token)


class DatabaseWrapper(base.DatabaseWrapper):
    def check_constraints(self, table_names: Any = None) -> None:
        if not _is_check_skipped.get():
            super().check_constraints(table_names)
