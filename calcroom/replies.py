"""Have Django make each reply on a thread, and send it from the event loop at its client's pace.

Otherwise a handful of downloads that nobody is reading would hold every thread.
"""

from collections.abc import Iterator
from contextlib import closing, suppress
from contextvars import Context
from functools import partial
from io import BytesIO, FileIO
from tempfile import TemporaryFile
from typing import Any, Final
from wsgiref.types import WSGIApplication

from a2wsgi.wsgi import build_environ

from calcroom.bodies import Application, Message, Receive, Send
from calcroom.lanes import Lanes

PIECE: Final = 64 * 1024


def from_wsgi(django: WSGIApplication, lanes: Lanes) -> Application:
    """The request's body must have been collected already."""

    async def application(scope: Any, receive: Receive, send: Send) -> None:
        body: Any = BytesIO((await receive())["body"])
        environ = build_environ(scope, body)
        with closing(_Spool()) as spool:
            # A context of its own keeps one request's language and time zone from the next.
            job = partial(Context().run, _reply, django, environ, spool)
            await send(await lanes.run(environ, job))
            for piece in spool.on_disk():
                await send({"type": "http.response.body", "body": piece, "more_body": True})
            await send({"type": "http.response.body", "body": bytes(spool.rest)})

    return application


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
