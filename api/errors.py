"""One error format: {"code", "detail", "fields"}."""

from collections.abc import Iterator
from typing import Any

from django.core import exceptions as django
from django.http import Http404
from rest_framework import exceptions, serializers, views
from rest_framework.response import Response

from classroom import signs
from classroom.accounts.signing_in import WaitError, WrongPinError
from classroom.services.collection import ClosedError
from classroom.services.play import PausedError
from games.rules.errors import MoveError, RefusedError
from games.store import KeyReusedError

_CONFLICTS: dict[type, str] = {
    KeyReusedError: "key_reused",
    PausedError: "paused",
    ClosedError: "closed",
}


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="For programs. It does not change with the language.")
    detail = serializers.CharField(help_text="A sentence for people.")
    fields = serializers.DictField(  # type: ignore[assignment]
        child=serializers.ListField(child=serializers.CharField()),
        help_text="What is wrong with each field, by its path, such as `steps.0.op`.",
    )


def error_body(
    code: str, detail: str, fields: dict[str, list[str]] | None = None
) -> dict[str, object]:
    faults = {path: list(map(_sendable, each)) for path, each in (fields or {}).items()}
    return {"code": code, "detail": _sendable(detail), "fields": faults}


def _sendable(sentence: str) -> str:
    """It may quote the request, and JSON can carry half a character that UTF-8 cannot."""
    return sentence.encode(errors="replace").decode()


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, MoveError):
        return _move_error(error)
    if isinstance(error, WrongPinError):
        return Response(error_body("wrong_pin", str(error)), 400)
    if isinstance(error, WaitError):
        return Response(error_body("throttled", str(error)), 429, headers=error.headers)
    if isinstance(error, django.ValidationError):
        error = exceptions.ValidationError(serializers.as_serializer_error(error))
    if isinstance(error, Http404 | django.ObjectDoesNotExist):
        error = exceptions.NotFound()  # It may have been deleted in mid-request.
    response = views.exception_handler(error, context)
    if response is None:
        return None
    if isinstance(error, exceptions.ValidationError):
        response.data = _invalid(error.detail)
    else:
        response.data = error_body(response.data["detail"].code, response.data["detail"])
    return response


def _move_error(error: MoveError) -> Response:
    detail = signs.show_message(error.message)
    if isinstance(error, RefusedError):
        return Response(error_body("refused", detail), 400)
    code = _CONFLICTS.get(type(error), "out_of_turn")
    return Response(error_body(code, detail), 409)


def _invalid(detail: object) -> dict[str, object]:
    fields: dict[str, list[str]] = {}
    sentences = []
    for path, message in _flattened(detail, ()):
        if path:
            fields.setdefault(path, []).append(message)
        sentences.append(f"{path}: {message}" if path else message)
    return error_body("invalid", " ".join(sentences), fields)


def _flattened(detail: object, path: tuple[object, ...]) -> Iterator[tuple[str, str]]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _flattened(inner, path if name == "non_field_errors" else (*path, name))
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from _flattened(inner, path if isinstance(inner, str) else (*path, index))
    else:
        yield ".".join(map(str, path)), str(detail)
