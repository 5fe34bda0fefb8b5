from collections.abc import Callable
from functools import cached_property
from operator import attrgetter
from typing import Any

from rest_framework import serializers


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


_built: dict[type, serializers.BaseSerializer[Any]] = {}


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
