from typing import Any

from rest_framework import serializers


class Shape(serializers.Serializer[Any]):
    """A serializer with no model behind it."""


def valid(kind: type[serializers.BaseSerializer[Any]], data: object, **options: Any) -> Any:
    """The validated data, or a 400."""
    serializer = kind(data=data, **options)
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data
