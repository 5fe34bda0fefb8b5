"""Read each request and send each reply on the event loop, with Django on a thread between.

Otherwise a handful of phones that lose the Wi-Fi in mid-request, or of downloads that nobody is
reading, would hold every thread.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, suppress
from contextvars import Context
from functools import partial
from io import BytesIO, FileIO
from tempfile import TemporaryFile
from typing import Any, Final
from wsgiref.types import WSGIApplication

from a2wsgi.wsgi import build_environ

from calcroom.middleware.limits import limit_for
from calcroom.server.thread_pools import ThreadPools

PATIENCE_SECONDS: Final = 30
PIECE: Final = 64 * 1024

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

_FRAMING: Final = (b"content-length", b"transfer-encoding")


def from_wsgi(django: WSGIApplication, pools: ThreadPools) -> Application:
    async def application(scope: Message, receive: Receive, send: Send) -> None:
        try:
            environ = await _whole_request(scope, receive)
        except (TimeoutError, ConnectionError):
            headers = [(b"connection", b"close")]
            await send({"type": "http.response.start", "status": 408, "headers": headers})
            await send({"type": "http.response.body"})
            return
        with closing(_Spool()) as spool:
            # A context of its own keeps one request's language and time zone from the next.
            job = partial(Context().run, _reply, django, environ, spool)
            await send(await pools.run(environ, job))
            for piece in spool.on_disk():
                await send({"type": "http.response.body", "body": piece, "more_body": True})
            await send({"type": "http.response.body", "body": bytes(spool.rest)})

    return application


async def _whole_request(scope: Any, receive: Receive) -> Any:
    """A body past its limit is cut short, and its length tells the middleware to refuse it."""
    limit = limit_for(scope["path"])
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    async with asyncio.timeout(PATIENCE_SECONDS):
        body = b"" if declared > limit else await _read(receive, limit)
    headers = [header for header in scope["headers"] if header[0] not in _FRAMING]
    headers.append((b"content-length", b"%d" % max(declared, len(body))))
    stream: Any = BytesIO(body)
    return build_environ(scope | {"headers": headers}, stream)


async def _read(receive: Receive, limit: int) -> bytes:
    body, more = bytearray(), True
    while more and len(body) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        body += message.get("body", b"")
        more = message.get("more_body", False)
    return bytes(body)


def _reply(django: WSGIApplication, environ: Any, spool: "_Spool") -> Message:
    """Fill the spool, and return the message that starts the reply."""
    start: Message = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
        start["status"] = int(status.split()[0])
        start["headers"] = [
            (name.lower().encode("latin1"), value.strip().encode("latin1"))
            for name, value in headers
        ]
        return spool.add

    response: Any = django(environ, start_response)
    with closing(response):
        for piece in response:
            spool.add(piece)
    return start


class _Spool:
    """A reply's body. A long one waits on the disk, unless there is no room there."""

    def __init__(self) -> None:
        self._file: FileIO | None = None
        self.rest = bytearray()

    def add(self, data: bytes) -> None:
        self.rest += data
        if len(self.rest) > PIECE:
            with suppress(OSError):
                self._file = self._file or TemporaryFile(buffering=0)  # noqa: SIM115
                del self.rest[: self._file.write(self.rest)]

    def on_disk(self) -> Iterator[bytes]:
        if self._file:
            self._file.seek(0)
            while piece := self._file.read(PIECE):
                yield piece

    def close(self) -> None:
        if self._file:
            self._file.close()
