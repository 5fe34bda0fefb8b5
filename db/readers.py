"""Turn a database row into what its queryset would yield, with the planning done once."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from django.db import DEFAULT_DB_ALIAS
from django.db.models import JSONField, Model, QuerySet, query
from django.db.models.base import ModelState
from django.db.models.utils import create_namedtuple_class

_Maker = Callable[[list[Any]], Any]


def reader_for(queryset: QuerySet[Any, Any], compiler: Any) -> Callable[[Sequence[Any], Any], Any]:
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
        instance = model.__new__(model)  # As unpickling does. `__init__` is most of a row's cost.
        vars(instance).update({name: values[at] for name, at in places.items()})
        instance._state = ModelState()
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
        for attach, attach_back, make_other in related:
            attach(instance, other := make_other(values))
            if other is not None:
                attach_back(other, instance)
        return instance

    return make
