"""Django's SQLite backend, which otherwise rewrites a statement's placeholders on every run.

That is about 4% of an answer's CPU.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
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


@lru_cache(256)
def _with_question_marks(query: str) -> str:
    marked: str = base.FORMAT_QMARK_REGEX.sub("?", query)
    return marked.replace("%%", "%")


class _Cursor(base.SQLiteCursorWrapper):
    def execute(self, query: str, params: Any = None) -> Any:
        if isinstance(params, list):  # As `prepared` and `rows` send them. The ORM sends tuples.
            return sqlite3.Cursor.execute(self, _with_question_marks(query), params)
        return super().execute(query, params)


class DatabaseWrapper(base.DatabaseWrapper):
    def check_constraints(self, table_names: Any = None) -> None:
        if not _is_check_skipped.get():
            super().check_constraints(table_names)

    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=_Cursor)
