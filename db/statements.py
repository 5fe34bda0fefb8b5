"""Run the SQL that `prepared` and `rows` have built."""

from functools import lru_cache
from typing import Any, NamedTuple


class Result(NamedTuple):
    rows: list[Any]
    changed: int
    last_id: Any  # SQLite's, after an insert.


def run(database: Any, sql: str, params: list[Any]) -> Result:
    """Django's cursor costs more than SQLite's work, so it is used only when it is watched."""
    is_watched = database.queries_logged or database.execute_wrappers
    if database.vendor != "sqlite" or database.connection is None or is_watched:
        with database.cursor() as cursor:
            cursor.execute(sql, params)
            return _result_of(cursor)
    database.validate_no_broken_transaction()
    with database.wrap_database_errors:
        return _result_of(database.connection.execute(_with_question_marks(sql), params))


@lru_cache(1024)
def _with_question_marks(sql: str) -> str:
    return "%".join(each.replace("%s", "?") for each in sql.split("%%"))


def _result_of(cursor: Any) -> Result:
    rows = cursor.fetchall() if cursor.description else []
    return Result(rows, cursor.rowcount, getattr(cursor, "lastrowid", None))
