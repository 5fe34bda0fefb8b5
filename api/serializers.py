"""What serializers are built on. Most are worked out from a dataclass's or Struct's annotations.

A string in `Annotated` describes its field.
Declare a subclass of `Derived` only to say how the API differs from the class.
"""

from collections.abc import Callable, Iterator
from datetime import date, datetime
from fractions import Fraction
from functools import cached_property, partial
from operator import attrgetter
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Final,
    Literal,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)
from uuid import UUID

from django.core.exceptions import ImproperlyConfigured
from rest_framework import serializers

from api.fields import ExactField, MessageField, ShortListField
from classroom.models.settings import SeveralOf, WithSettings
from classroom.reports.parts import PARTS_OF
from games.rules.messages import Message

_Row = TypeVar("_Row", bound=WithSettings)

_FIELDS: Final[dict[object, Callable[..., serializers.Field[Any, Any, Any, Any]]]] = {
    bool: serializers.BooleanField,
    int: serializers.IntegerField,
    float: serializers.FloatField,
    str: serializers.CharField,
    UUID: serializers.UUIDField,
    date: serializers.DateField,
    datetime: serializers.DateTimeField,
    Fraction: ExactField,
    Message: MessageField,
}

_built: dict[type, serializers.BaseSerializer[Any]] = {}
_serializers: dict[type, type["Derived"]] = {}
_undeclared: set[type] = set()


class Shape(serializers.Serializer[Any]):
    """A serializer with no model behind it."""

    def to_representation(self, instance: Any) -> dict[str, Any]:
        """Reports are plain attributes. Reading them directly is twice as fast as DRF's way."""
        if isinstance(instance, dict):
            return super().to_representation(instance)
        return {
            name: None if (value := read(instance)) is None else write(value)
            for name, read, write in self._readers
        }

    def reader_of(self, name: str) -> Callable[[Any], Any]:
        source = self.fields[name].source
        return _itself if source == "*" else attrgetter(str(source))

    @cached_property
    def _readers(self) -> list[tuple[str, Callable[[Any], Any], Callable[[Any], Any]]]:
        shown = (each for each in self.fields.items() if not each[1].write_only)
        return [(name, self.reader_of(name), field.to_representation) for name, field in shown]


def _itself(value: object) -> object:
    return value


def kept(kind: type[serializers.BaseSerializer[Any]]) -> serializers.BaseSerializer[Any]:
    """Building a serializer costs more than using it. This one is shared, so it holds no data."""
    if kind not in _built:
        _built[kind] = kind()
    return _built[kind]


def shown(kind: type[serializers.BaseSerializer[Any]], value: object) -> Any:
    """The value as JSON data."""
    return kept(kind).to_representation(value)


def valid(kind: type[serializers.BaseSerializer[Any]], data: object, **options: Any) -> Any:
    """The validated data, or a 400."""
    serializer = kind(data=data, **options)
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data


class Derived(Shape):
    """It has a field for each attribute of `of` that no declared field reads."""

    of: Any  # The first serializer declared for a class is the usual one for it.
    hide: tuple[str, ...] = ()
    also: tuple[str, ...] = ()  # Properties, and attributes' attributes.
    flat: tuple[str, ...] = ()  # Attributes whose own fields stand in their place.

    def __init_subclass__(cls) -> None:
        if "of" in vars(cls):
            if cls.of in _undeclared:
                raise ImproperlyConfigured(f"{cls.__name__} must be imported before it is used.")
            _serializers.setdefault(cls.of, cls)

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        declared = super().get_fields()
        read = {*self.hide, *self.also, *(each.source or name for name, each in declared.items())}
        paths = [
            path
            for path in self._paths("")
            if not any(f"{each}.".startswith(f"{path}.") for each in read)
        ]
        fields = {}
        for path in (*paths, *self.also):
            owner, _dot, name = path.rpartition(".")
            fields[name] = field_for(_hint_at(self.of, path), source=path if owner else None)
        for part in self._parts:
            fields |= serializer_for(part)().get_fields()
        return fields | declared

    def reader_of(self, name: str) -> Callable[[Any], Any]:
        read = super().reader_of(name)
        for kind in self._parts:
            if name in _attributes(kind):
                return partial(_from_part, read, kind)
        return read

    @property
    def _parts(self) -> list[type]:
        return [part for report in self.of.__mro__ for part in PARTS_OF.get(report, ())]

    def _paths(self, prefix: str) -> Iterator[str]:
        for name in _attributes(_hint_at(self.of, prefix[:-1]) if prefix else self.of):
            if prefix + name in self.flat:
                yield from self._paths(f"{prefix}{name}.")
            elif name != "parts":
                yield prefix + name


def serializer_for(kind: type, base: type[Derived] = Derived) -> type[Derived]:
    """The one declared for it, or else a new one that keeps what its parent class's declares."""
    if kind not in _serializers:
        parent = next((_serializers[each] for each in kind.__mro__ if each in _serializers), base)
        type(f"{kind.__name__}Serializer", (parent,), {"of": kind})
        _undeclared.add(kind)
    return _serializers[kind]


def shown_as(kind: type, serializer: type[Derived]) -> None:
    """For a class that has the attributes of another, and shares its serializer."""
    _serializers[kind] = serializer


def as_json(value: object) -> Any:
    return shown(serializer_for(type(value)), value)


def field_for(hint: Any, **options: Any) -> serializers.Field[Any, Any, Any, Any]:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return field_for(arguments[0], help_text=arguments[1], **options)
    if origin in (Union, UnionType):
        [inner] = [each for each in arguments if each is not NoneType]
        return field_for(inner, allow_null=True, **options)
    if origin is Literal:
        return serializers.ChoiceField(arguments, **options)
    if origin is dict:
        values: Any = {} if arguments[1] is Any else {"child": field_for(arguments[1])}
        return serializers.DictField(**values, **options)
    if origin in (list, tuple):
        child = field_for(arguments[0])
        if isinstance(child, Derived):
            return type(child)(many=True, **options)
        return ShortListField(child=child, **options)
    return (_FIELDS.get(hint) or serializer_for(hint))(**options)


def _attributes(kind: type) -> tuple[str, ...]:
    """Of a dataclass, Struct or named tuple. A model has none until they are declared."""
    names = ("__dataclass_fields__", "__struct_fields__", "_fields")
    return next((tuple(getattr(kind, name)) for name in names if hasattr(kind, name)), ())


def _hint_at(kind: Any, path: str) -> Any:
    for name in path.split("."):
        if isinstance(found := getattr(kind, name, None), property):
            kind = get_type_hints(found.fget, include_extras=True)["return"]
        else:
            kind = get_type_hints(kind, include_extras=True)[name]
    return kind


def _from_part(read: Callable[[Any], Any], kind: type, report: Any) -> Any:
    return read(next((part for part in report.parts if type(part) is kind), None) or kind())


class WithSettingsSerializer(serializers.ModelSerializer[_Row]):
    """Every activity's settings, at the top level, where the services look for them."""

    is_answer = False

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        fields = super().get_fields()
        model: Any = self.Meta.model
        for kind in model.kinds_of_settings():
            for name in kind.names():
                setting: Any = kind._meta.get_field(name)
                # A row may be older than the activity that brought this setting.
                reading = {"source": f"settings.{name}", "default": setting.get_default()}
                fields[name] = self._field_for(setting, **(reading if self.is_answer else {}))
        return fields

    def _field_for(self, setting: Any, **more: Any) -> serializers.Field[Any, Any, Any, Any]:
        if isinstance(setting, SeveralOf):
            one, most = serializers.ChoiceField(setting.options), len(setting.options)
            return ShortListField(child=one, max_length=most, required=False, **more)
        kind, options = self.build_standard_field(setting.name, setting)
        return kind(**options, **more)
