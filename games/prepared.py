"""Compile a hot query's SQL once. Building it costs the ORM several times what running it does.

This is the one place that relies on the ORM's internals. Django is held to one release series, and
the tests compare these rows with a plain queryset's on both databases.
"""

from collections.abc import Callable, Hashable
from copy import copy
from functools import wraps
from typing import Any, Final, ParamSpec, TypeVar
from uuid import UUID, uuid4

from django.core.exceptions import ObjectDoesNotExist
from django.db import connection, connections
from django.db.models import QuerySet
from django.db.transaction import TransactionManagementError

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
        key = connection.vendor, *map(type, arguments)
        if key not in plans:
            plans[key] = _Plan(build, [_stand_in(*each) for each in enumerate(arguments)])
        return plans[key].run(arguments)

    return rows


class _Plan:
    def __init__(self, build: Callable[..., QuerySet[Any, Any]], stand_ins: list[object]) -> None:
        self._queryset = build(*stand_ins)
        self._compiler: Any = self._queryset.query.get_compiler(self._queryset.db)
        self._sql, self._params = self._compiler.as_sql()
        columns = [column for column, *_ in self._compiler.select]
        converters = self._compiler.get_converters(columns)
        self._compiler.get_converters = lambda columns: converters
        self._compiler.has_composite_fields = lambda columns: False
        stored = [_as_stored(each) for each in stand_ins]
        self._slots = {at: stored.index(p) for at, p in enumerate(self._params) if p in stored}
        if len(set(self._slots.values())) < sum(each is not None for each in stand_ins):
            raise TypeError(f"{build.__name__} does not pass each argument straight to its SQL")

    def run(self, arguments: tuple[object, ...]) -> list[Any]:
        if self._queryset.query.select_for_update and not connection.in_atomic_block:
            raise TransactionManagementError("a row can be locked only inside a transaction")
        params = list(self._params)
        for at, argument in self._slots.items():
            params[at] = _as_stored(arguments[argument])
        compiler: Any = copy(self._compiler)
        compiler.connection = connections[compiler.using]  # Each thread has its own.
        compiler.as_sql = lambda: (self._sql, params)
        queryset: Any = object.__new__(type(self._queryset))  # `copy` would run the query.
        vars(queryset).update(vars(self._queryset), _query=copy(self._queryset.query))
        queryset.query.get_compiler = lambda *args, **kwargs: compiler
        return list(queryset)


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


def _as_stored(value: object) -> object:
    if isinstance(value, UUID) and not connection.features.has_native_uuid_field:
        return value.hex
    return value


def one(rows: list[_Row]) -> _Row:
    """The row that was asked for by its key."""
    if not rows:
        raise ObjectDoesNotExist
    return rows[0]
