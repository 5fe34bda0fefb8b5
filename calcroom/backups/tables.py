"""A table's rows as lines of JSON, spelled the same way for both databases."""

import math
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import Any, Final

import msgspec
from django.db import connection
from django.db.models import Field, ForeignKey, Model

from calcroom.storage import versions

Row = tuple[Any, ...]

# Both databases take these as they are. JSON stays text, which keeps its null apart from SQL's.
_TYPES: Final[dict[str, type]] = {
    "AutoField": int,
    "BigAutoField": int,
    "BigIntegerField": int,
    "BinaryField": bytes,
    "BooleanField": bool,
    "CharField": str,
    "DateField": str,
    "DateTimeField": str,
    "FloatField": float,
    "GenericIPAddressField": str,
    "IntegerField": int,
    "JSONField": str,
    "PositiveBigIntegerField": int,
    "PositiveIntegerField": int,
    "PositiveSmallIntegerField": int,
    "SmallIntegerField": int,
    "TextField": str,
    "TimeField": str,
    "UUIDField": str,
}

# A site that was only started, or only looked at, has rows in these. Any other row is data.
_FILLED_WITHOUT_USE: Final = frozenset(
    {
        "auth_permission",
        "classroom_invitation",
        "classroom_lmsfailure",
        "classroom_lmskey",
        "classroom_wrongcodes",
        "django_content_type",
        "django_session",
        "games_stockedcard",
        "games_stockeddeal",
    }
)
# Saved empty. With the key that a backup holds, a row would give its link away, or work again.
_ROWS_LEFT_OUT: Final = frozenset({"classroom_coverpass", "classroom_lmsticket"})
_PDFS: Final = "classroom_familypdf"


def _spell_moment(moment: datetime) -> str:
    return str(moment.replace(tzinfo=None))  # Django keeps both connections in UTC.


def _spell_float(number: float) -> float | str:
    return number if math.isfinite(number) else str(number)


_SPELLINGS: Final[dict[str, Callable[[Any], object]]] = {
    "DateTimeField": _spell_moment,
    "FloatField": _spell_float,
}
_encoder: Final = msgspec.json.Encoder(uuid_format="hex")


def _kind_of(field: "Field[Any, Any]") -> str:
    if isinstance(field, ForeignKey):
        return _kind_of(field.target_field)
    return field.get_internal_type()


class Table:
    def __init__(self, model: type[Model]) -> None:
        fields = {str(each.column): each for each in model._meta.local_concrete_fields}
        self.name = model._meta.db_table
        self.columns = sorted(fields)
        self._kinds = [_kind_of(fields[column]) for column in self.columns]
        self._types = [_TYPES[kind] for kind in self._kinds]
        self._counter = model._meta.auto_field.column if model._meta.auto_field else None
        self._quoted = connection.ops.quote_name(self.name)
        self._quoted_columns = ", ".join(map(connection.ops.quote_name, self.columns))
        row: Any = tuple.__class_getitem__(tuple(each | None for each in self._types))
        self._decoder = msgspec.json.Decoder(row, strict=False)  # Lax, to take "inf" as a float.

    def lines(self) -> Iterator[list[bytes]]:
        """Every row, a few at a time."""
        if self.name in _ROWS_LEFT_OUT:
            return
        at_once = 1 if self.name == _PDFS else 500  # A PDF can be megabytes.
        spelled = [(at, _SPELLINGS[k]) for at, k in enumerate(self._kinds) if k in _SPELLINGS]
        with connection.chunked_cursor() as cursor:
            cursor.execute(f"SELECT {self._quoted_columns} FROM {self._quoted}")
            while rows := [list(row) for row in cursor.fetchmany(at_once)]:
                for at, spell in spelled:
                    for row in rows:
                        if row[at] is not None:
                            row[at] = spell(row[at])
                yield list(map(_encoder.encode, rows))

    def parse(self, lines: Iterable[bytes]) -> list[Row]:
        return list(map(self._decoder.decode, lines))

    def fill(self, batches: Iterable[list[Row]]) -> None:
        target = f"{self._quoted} ({self._quoted_columns})"
        with connection.cursor() as cursor, connection.wrap_database_errors:
            cursor.execute(f"DELETE FROM {self._quoted}")  # A migration may have added rows.
            if connection.vendor == "postgresql":
                with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                    for rows in batches:
                        for row in rows:
                            copy.write_row(row)
            else:
                places = ", ".join(["%s"] * len(self.columns))
                for rows in batches:
                    cursor.executemany(f"INSERT INTO {target} VALUES ({places})", rows)

    def last_id(self) -> int:
        """The highest that was ever given out, even to a row that has since been deleted."""
        if not self._counter:
            return 0
        if connection.vendor == "postgresql":
            query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s)::regclass)"
            counted = _value(query, self._quoted, self._counter)
        else:
            counted = _value("SELECT seq FROM sqlite_sequence WHERE name = %s", self.name)
        column = connection.ops.quote_name(self._counter)
        return max(counted or 0, _value(f"SELECT max({column}) FROM {self._quoted}") or 0)

    def count_on_from(self, last_id: int) -> None:
        if not last_id:
            return
        with connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                query = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
                cursor.execute(query, [self._quoted, self._counter, last_id])
            else:
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [self.name])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [self.name, last_id])

    def holds_data(self) -> bool:
        return self.name not in _FILLED_WITHOUT_USE and bool(
            _value(f"SELECT 1 FROM {self._quoted} LIMIT 1")
        )


def tables_at(migrations: versions.Schema) -> list[Table]:
    models = versions.models_at(versions.backed_up(migrations))
    return sorted(map(Table, models), key=lambda table: table.name)


def _value(query: str, *parameters: str) -> Any:
    with connection.cursor() as cursor:
        cursor.execute(query, parameters)
        row = cursor.fetchone()
    return row and row[0]
