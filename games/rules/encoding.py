"""States and moves as JSON values, and back."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

import msgspec

_fraction = lru_cache(1024)(Fraction)  # A game holds the same few many times, and parsing is slow.


def to_json(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=_write_fraction, str_keys=True)


def from_json(data: object, kind: Any) -> Any:
    return msgspec.convert(data, kind, dec_hook=_read_fraction, str_keys=True)


def from_json_text(text: str, kind: Any) -> Any:
    return msgspec.json.decode(text, type=kind, dec_hook=_read_fraction)


def _write_fraction(value: object) -> str:
    if not isinstance(value, Fraction):
        raise NotImplementedError(type(value))
    return str(value)


def _read_fraction(kind: type, text: str) -> Fraction:
    if kind is not Fraction:
        raise NotImplementedError(kind)
    return _fraction(text)
