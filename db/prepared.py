"""Compile a hot query's SQL once. Building it costs the ORM several times what running it does.

Only `db` relies on the ORM's internals. Django is held to one release series, and the
tests compare these rows with a plain queryset's on both databases.
"""

from collections.abc import Callable, Hashable, Sequence
from datetime import UTC, date, datetime
from functools import wraps
from typing import Any, Final, ParamSpec, TypeVar
from uuid import UUID, uuid4

import msgspec
from django.core.exceptions import ObjectDoesNotExist
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import JSONField, Model, QuerySet, query
from django.db.models.utils import create_namedtuple_class
from django.db.transaction import TransactionManagementError

from db import statements
from db.rows import instance_of

_P = ParamSpec("_P")
_Row = TypeVar("_Row")

_Maker = Callable[[list[Any]], Any]

_UNUSUAL_INT: Final = 31_313  # Fits the smallest integer column.


def prepared(build: Callable[_P, QuerySet[Any, _Row]]) -> Callable[_P, list[_Row]]:
    """Turn a function that builds a queryset into one that returns its rows.

    It runs once, on stand-ins. So it must pass its arguments (UUIDs, numbers, strings,
    dates, times or None) straight to its lookups, and depend on nothing else.
    """
    plans: dict[Hashable, _Plan] = {}

    @wraps(build)
    def rows(*arguments: _P.args, **keywords: _P.kwargs) -> list[_Row]:
        if keywords:
            raise TypeError("a prepared query takes its arguments by position")
        database = connections[DEFAULT_DB_ALIAS]
        key = database.vendor, *map(type, arguments)
        if key not in plans:
            plans[key] = _Plan(build, [_stand_in(*each) for each in enumerate(arguments)])
        return plans[key].run(database, arguments)

    return rows


def first(rows: list[_Row]) -> _Row | None:
    return rows[0] if rows else None


def one(rows: list[_Row]) -> _Row:
    """The row that was asked for by its key."""
    if not rows:
        raise ObjectDoesNotExist
    return rows[0]


class _Plan:
    def __init__(self, build: Callable[..., QuerySet[Any, Any]], stand_ins: list[object]) -> None:
        queryset = build(*stand_ins)
        compiler = queryset.query.get_compiler(queryset.db)
        self._sql, self._params = _with_blanks_written_out(*compiler.as_sql())
        self._locks, self._read = queryset.query.select_for_update, _reader_for(queryset, compiler)
        stored = [_as_stored(each, connection) for each in stand_ins]
        self._slots = {at: stored.index(p) for at, p in enumerate(self._params) if p in stored}
        if len(set(self._slots.values())) < sum(each is not None for each in stand_ins):
            raise TypeError(f"{build.__name__} does not pass each argument straight to its SQL")

    def run(self, database: Any, arguments: tuple[object, ...]) -> list[Any]:
        if self._locks and not database.in_atomic_block:
            raise TransactionManagementError("a row can be locked only inside a transaction")
        params = list(self._params)
        for at, argument in self._slots.items():
            params[at] = _as_stored(arguments[argument], database)
        found = statements.run(database, self._sql, params).rows
        return [self._read(row, database) for row in found]


def _with_blanks_written_out(sql: str, params: Sequence[object]) -> tuple[str, list[object]]:
    """SQLite plans a query anew on every run if a parameter decides whether an index applies."""
    marks = tuple("''" if each == "" else "%s" for each in params)
    return sql.replace("%%", "%%%%") % marks, [each for each in params if each != ""]


def _stand_in(position: int, argument: object) -> object:
    if argument is None:
        return None
    makers: dict[type, Callable[[], object]] = {
        UUID: uuid4,
        int: lambda: _UNUSUAL_INT + position,
        float: lambda: _UNUSUAL_INT + position + 0.5,
        str: lambda: uuid4().hex,
        date: lambda: date.fromordinal(_UNUSUAL_INT + position),
        datetime: lambda: datetime.fromtimestamp(_UNUSUAL_INT + position, UTC),
    }
    if type(argument) not in makers:
        raise TypeError(f"a prepared query cannot take a {type(argument).__name__}")
    return makers[type(argument)]()


def _as_stored(value: object, database: Any) -> object:
    if isinstance(value, UUID) and not database.features.has_native_uuid_field:
        return value.hex
    if isinstance(value, datetime):
        return database.ops.adapt_datetimefield_value(value)
    if isinstance(value, date):
        return database.ops.adapt_datefield_value(value)
    return value


def _reader_for(queryset: QuerySet[Any, Any], compiler: Any) -> Callable[[Sequence[Any], Any], Any]:
    """The compiler must have made its SQL. The reader takes a row and its connection."""
    columns = [column for column, *_ in compiler.select[: compiler.col_count]]
    steps = [
        (at, _from_json if isinstance(column.output_field, JSONField) else convert, column)
        for at, (converters, column) in compiler.get_converters(columns).items()
        for convert in converters
    ]
    make = _maker_for(queryset, compiler)

    def read(row: Sequence[Any], database: Any) -> Any:
        values = list(row[: len(columns)])
        for at, convert, column in steps:
            values[at] = convert(values[at], column, database)
        return make(values)

    return read


def _from_json(text: str | None, column: object, database: object) -> Any:
    return None if text is None else msgspec.json.decode(text)


def _maker_for(queryset: Any, compiler: Any) -> _Maker:
    kind = queryset._iterable_class
    if kind is query.ValuesListIterable:
        return tuple
    if kind is query.NamedValuesListIterable:
        named: Any = create_namedtuple_class(*queryset._fields)
        return lambda values: named(*values)
    if kind is query.ModelIterable and not compiler.annotation_col_map:
        return _instance_maker(compiler.klass_info, compiler.select)
    raise TypeError("a prepared query gives plain instances, or the tuples of values_list")


def _instance_maker(selected: dict[str, Any], select: list[Any]) -> _Maker:
    model: type[Model] = selected["model"]
    places = {select[at][0].target.attname: at for at in selected["select_fields"]}
    key = places[model._meta.pk.attname]
    related = [
        (each["local_setter"], each["remote_setter"], _instance_maker(each, select))
        for each in selected.get("related_klass_infos", ())
    ]

    def make(values: list[Any]) -> Model | None:
        if values[key] is None:
            return None
        instance = instance_of(model, {name: values[at] for name, at in places.items()})
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
        for attach, attach_back, make_other in related:
            attach(instance, other := make_other(values))
            if other is not None:
                attach_back(other, instance)
        return instance

    return make
