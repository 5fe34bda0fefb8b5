"""Write rows on an answer's way, with SQL that is built once. See `prepared` for reading them.

These send no signals, cascade nothing and set no `auto_now` field, so they suit only plain rows.
A JSON field may hold anything that msgspec can encode.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Final, TypeVar

import msgspec
from django.core.exceptions import ObjectDoesNotExist
from django.db import DEFAULT_DB_ALIAS, connection, connections, models
from django.db.models import Field, JSONField, Model
from django.db.models.base import ModelState

from db import statements

_Row = TypeVar("_Row", bound=Model)

_Fields = tuple["Field[Any, Any]", ...]

_STORED_AS_THEY_ARE: Final = {
    models.BooleanField: bool,
    models.CharField: str,
    models.FloatField: float,
    models.PositiveIntegerField: int,
    models.PositiveSmallIntegerField: int,
    models.TextField: str,
}


def new(model: type[_Row], **columns: object) -> _Row:
    """Like `model(**columns)`, which costs as much as saving it. Give a related row by its id."""
    fixed, made = _defaults(model)
    if not columns.keys() <= fixed.keys():
        raise TypeError(f"{model.__name__} has no {', '.join(columns.keys() - fixed.keys())}")
    fresh = {name: make() for name, make in made if name not in columns}
    return instance_of(model, fixed | fresh | columns)


def instance_of(model: type[_Row], columns: dict[str, object]) -> _Row:
    """With just these columns. Like unpickling, it skips `__init__`: most of a row's cost."""
    row = model.__new__(model)
    vars(row).update(columns, _state=ModelState())
    return row


def insert(*rows: Model) -> None:
    """Add the rows, and give each its id."""
    database = connections[DEFAULT_DB_ALIAS]
    for row in rows:
        sql, fields = _insert(type(row), row.pk is None, database.vendor)
        result = statements.run(database, sql, [_stored(each, row, database) for each in fields])
        if row.pk is None:
            row.pk = result.last_id if database.vendor == "sqlite" else result.rows[0][0]
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(row: Model, names: Iterable[str]) -> None:
    """Save these fields of a row that the caller has locked."""
    sql, fields = _update(type(row), tuple(names))
    _execute(sql, row, fields)


def delete(row: Model) -> None:
    table, key = _names(type(row))
    _execute(f"DELETE FROM {table} WHERE {key} = %s", row, (row._meta.pk,))


def delete_all(model: type[Model], name: str, value: object) -> None:
    """Those whose field of this name has this value."""
    field: Any = model._meta.get_field(name)
    database, (table, _key) = connections[DEFAULT_DB_ALIAS], _names(model)
    sql = f"DELETE FROM {table} WHERE {_column(field)} = %s"
    statements.run(database, sql, [field.get_db_prep_value(value, database)])


def _stored(field: "Field[Any, Any]", row: Model, database: Any) -> Any:
    value = getattr(row, field.attname)
    if value is None or type(value) is _STORED_AS_THEY_ARE.get(type(field)):
        return value
    if isinstance(field, JSONField):
        return msgspec.json.encode(value).decode()
    return field.get_db_prep_save(value, database)


def _execute(sql: str, row: Model, fields: _Fields) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    values = [_stored(field, row, database) for field in fields]
    if statements.run(database, sql, values).changed != 1:
        raise ObjectDoesNotExist(f"{row._meta.label} {row.pk} is gone")


@cache
def _defaults(model: type[Model]) -> tuple[dict[str, object], list[tuple[str, Callable[[], Any]]]]:
    """Every column's, and what makes those that each row must have afresh."""
    fields = model._meta.concrete_fields
    made = [(each.attname, each.default) for each in fields if each.has_default()]
    fixed = {each.attname: each.get_default() for each in fields}
    return fixed, [(name, default) for name, default in made if callable(default)]


@cache
def _insert(model: type[Model], needs_id: bool, vendor: str) -> tuple[str, _Fields]:
    table, key = _names(model)
    fields = tuple(f for f in model._meta.concrete_fields if not (needs_id and f.primary_key))
    columns, slots = ", ".join(map(_column, fields)), ", ".join(["%s"] * len(fields))
    returning = f" RETURNING {key}" if needs_id and vendor != "sqlite" else ""
    return f"INSERT INTO {table} ({columns}) VALUES ({slots}){returning}", fields


@cache
def _update(model: type[Model], names: tuple[str, ...]) -> tuple[str, _Fields]:
    table, key = _names(model)
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields = tuple(by_name[name] for name in names)
    changes = ", ".join(f"{_column(field)} = %s" for field in fields)
    return f"UPDATE {table} SET {changes} WHERE {key} = %s", (*fields, model._meta.pk)


@cache
def _names(model: type[Model]) -> tuple[str, str]:
    return connection.ops.quote_name(model._meta.db_table), _column(model._meta.pk)


def _column(field: "Field[Any, Any]") -> str:
    return connection.ops.quote_name(str(field.column))
