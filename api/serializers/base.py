from typing import Any

from rest_framework import serializers

_built: dict[type, serializers.BaseSerializer[Any]] = {}


class Shape(serializers.Serializer[Any]):
    """A serializer with no model behind it."""


def shown(kind: type[serializers.BaseSerializer[Any]], value: object) -> Any:
    """The value as JSON data. Building a serializer costs more than using it, so it is kept."""
    if kind not in _built:
        _built[kind] = kind()
    return _built[kind].to_representation(value)


def valid(kind: type[serializers.BaseSerializer[Any]], data: object, **options: Any) -> Any:
    """The validated data, or a 400."""
    serializer = kind(data=data, **options)
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data
