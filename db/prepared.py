"""Compile a hot query's SQL once. Building it costs the ORM several times what running it does.

Only this and `readers` rely on the ORM's internals. Django is held to one release series, and the
tests compare these rows with a plain queryset's on both databases.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Final, ParamSpec, TypeVar
from uuid import UUID, uuid4

from django.core.exceptions import ObjectDoesNotExist
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import QuerySet
from django.db.transaction import TransactionManagementError

from db.readers import reader_for

_P = ParamSpec("_P")
_Row = TypeVar("_Row")
_UNUSUAL_INT: Final = 31_313  # Fits the smallest integer column.


def prepared(build: Callable[_P, QuerySet[Any, _Row]]) -> Callable[_P, list[_Row]]:
    """Turn a function that builds a queryset into one that returns its rows.

    It runs once, on stand-ins. So it must pass its arguments (UUIDs, numbers, strings or
    None) straight to its lookups, and depend on nothing else.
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


class _Plan:
    def __init__(self, build: Callable[..., QuerySet[Any, Any]], stand_ins: list[object]) -> None:
        queryset = build(*stand_ins)
        compiler = queryset.query.get_compiler(queryset.db)
        self._sql, self._params = compiler.as_sql()
        self._locks, self._read = queryset.query.select_for_update, reader_for(queryset, compiler)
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
        with database.cursor() as cursor:
            cursor.execute(self._sql, params)
            return [self._read(row, database) for row in cursor.fetchall()]


def _stand_in(position: int, argument: object) -> object:
    if argument is None:
        return None
    makers: dict[type, Callable[[], object]] = {
        UUID: uuid4,
        int: lambda: _UNUSUAL_INT + position,
        float: lambda: _UNUSUAL_INT + position + 0.5,
        str: lambda: uuid4().hex,
    }
    if type(argument) not in makers:
        raise TypeError(f"a prepared query cannot take a {type(argument).__name__}")
    return makers[type(argument)]()


def _as_stored(value: object, database: Any) -> object:
    if isinstance(value, UUID) and not database.features.has_native_uuid_field:
        return value.hex
    return value


def one(rows: list[_Row]) -> _Row:
    """The row that was asked for by its key."""
    if not rows:
        raise ObjectDoesNotExist
    return rows[0]
