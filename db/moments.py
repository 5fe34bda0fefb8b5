"""A column for the times in a very large table."""

from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Final

from django.db import models

_EPOCH: Final = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND: Final = timedelta(microseconds=1)

# Only the type checker's `Field` takes arguments.
if TYPE_CHECKING:
    _Field = models.Field[datetime, datetime]
else:
    _Field = models.Field


class MomentField(_Field):
    """A datetime as microseconds since 1970. On SQLite that is 8 bytes, where text is 26.

    It can be compared and ordered, but SQL's date functions do not apply to it.
    """

    def get_internal_type(self) -> str:
        return "BigIntegerField"

    def get_prep_value(self, value: datetime | None) -> int | None:
        return None if value is None else (value - _EPOCH) // _MICROSECOND

    def from_db_value(self, value: int | None, *_context: object) -> datetime | None:
        return None if value is None else _EPOCH + value * _MICROSECOND
