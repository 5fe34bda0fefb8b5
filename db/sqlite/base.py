"""Django's SQLite backend, which otherwise rewrites a statement's placeholders on every run.

That is about 4% of an answer's CPU.
"""

import sqlite3
from functools import lru_cache
from typing import Any

from django.db.backends.sqlite3 import base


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
    def create_cursor(self, name: str | None = None) -> Any:
        return self.connection.cursor(factory=_Cursor)
