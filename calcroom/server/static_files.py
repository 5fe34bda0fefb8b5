"""Keep Django's replies for our scripts, styles and drawings, and repeat them on the event loop.

Each child's browser asks for dozens as they sign in, and they do not change while the server runs.
"""

import asyncio
from http import HTTPStatus
from typing import Final, NamedTuple
from weakref import WeakValueDictionary

from django.conf import settings

from calcroom.middleware.pages import LIBRARIES
from calcroom.server.buffering import Application, Headers, Message, Receive, Send
from calcroom.versioned_static import is_of_another_version

_OF_THE_ADDRESS: Final = (b"host", b"x-forwarded-proto")
_OF_THE_BODY: Final = (b"content-length", b"content-type", b"content-encoding")
_UNUSUAL: Final = (b"range", b"content-length", b"transfer-encoding")
_TRANSLATIONS: Final = frozenset(
    f"language={code}{whose}".encode()
    for code, _name in settings.LANGUAGES
    for whose in ("", "&for=children")
)


class _Key(NamedTuple):
    """All that a reply depends on. Only a file that exists is kept, so there are few of these."""

    path: str
    query: bytes
    takes_gzip: bool
    scheme: str


class _Reply(NamedTuple):
    status: int
    headers: Headers
    body: bytes


def kept_in_memory(application: Application) -> Application:
    kept: dict[_Key, _Reply] = {}
    fetching = WeakValueDictionary[_Key, asyncio.Lock]()

    async def fetch(key: _Key, scope: Message, receive: Receive) -> _Reply:
        async with fetching.setdefault(key, asyncio.Lock()):  # A whole class may be asking.
            reply = kept.get(key) or await _ask(application, key, scope, receive)
            if reply.status == HTTPStatus.OK:
                kept[key] = reply
            return reply

    async def wrapped(scope: Message, receive: Receive, send: Send) -> None:
        if (key := _key_of(scope)) is None:
            await application(scope, receive, send)
            return
        reply = kept.get(key) or await fetch(key, scope, receive)
        if (b"etag", dict(scope["headers"]).get(b"if-none-match")) in reply.headers:
            headers = [each for each in reply.headers if each[0] not in _OF_THE_BODY]
            reply = _Reply(HTTPStatus.NOT_MODIFIED, headers, b"")
        start = {"status": reply.status, "headers": reply.headers}
        await send({"type": "http.response.start", **start})
        await send({"type": "http.response.body", "body": reply.body})

    return wrapped


def _key_of(scope: Message) -> _Key | None:
    path, query = scope["path"], scope["query_string"]
    is_ours = path.startswith(settings.STATIC_URL) and not path.startswith(LIBRARIES) and not query
    if not (is_ours or (path == "/translations.js" and query in _TRANSLATIONS)):
        return None
    if is_of_another_version(path):  # There is no end of those.
        return None
    headers = dict(scope["headers"])
    if scope["method"] != "GET" or any(name in headers for name in _UNUSUAL):
        return None
    if headers.get(b"x-forwarded-proto", b"https") != b"https":
        return None  # It may have to be sent on to HTTPS.
    return _Key(path, query, b"gzip" in headers.get(b"accept-encoding", b""), scope["scheme"])


async def _ask(application: Application, key: _Key, scope: Message, receive: Receive) -> _Reply:
    """For the whole file, as anyone with this key would, whatever this browser has already."""
    sent: list[Message] = []

    async def note(message: Message) -> None:
        sent.append(message)

    headers = [each for each in scope["headers"] if each[0] in _OF_THE_ADDRESS]
    headers += [(b"accept-encoding", b"gzip")] * key.takes_gzip
    await application(scope | {"headers": headers}, receive, note)
    start, *pieces = sent
    body = b"".join(each.get("body", b"") for each in pieces)
    return _Reply(start["status"], start["headers"], body)
