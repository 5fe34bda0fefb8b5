"""An aggregate that Django offers for PostgreSQL alone."""

from typing import Any

from django.db.models import Aggregate


class Joined(Aggregate):
    """The rows' texts, end to end. SQLite takes the rows in the order of the index that it used."""

    template = "STRING_AGG(%(expressions)s, '' ORDER BY %(oldest_first)s)"

    def __init__(self, column: str, oldest_first: str = "1") -> None:
        super().__init__(column, oldest_first=oldest_first)

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, template="GROUP_CONCAT(%(expressions)s, '')")
