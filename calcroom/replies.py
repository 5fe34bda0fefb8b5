"""Send each reply from the event loop, at its client's pace.

Otherwise a handful of downloads that nobody is reading would hold every thread.
"""

import asyncio
from collections.abc import Iterator
from contextlib import closing, suppress
from io import FileIO
from tempfile import TemporaryFile
from typing import Final

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from calcroom.bodies import Application, Message, Receive, Send

PATIENCE_SECONDS: Final = 30  # With a client that has stopped reading.
PIECE: Final = 64 * 1024


class ImpatientProtocol(HttpToolsProtocol):
    """Hangs up on a client that has stopped reading. uvicorn would wait for ever."""

    _hanging_up: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(0)  # So that a single unsent byte starts the wait.

    def pause_writing(self) -> None:
        super().pause_writing()
        self._hanging_up = self.loop.call_later(PATIENCE_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_waiting()

    def shutdown(self) -> None:
        if self._hanging_up:
            self.transport.abort()
        else:
            super().shutdown()

    def _stop_waiting(self) -> None:
        if self._hanging_up:
            self._hanging_up.cancel()
            self._hanging_up = None


def with_spooled_replies(application: Application) -> Application:
    async def wrapped(scope: Message, receive: Receive, send: Send) -> None:
        start: Message = {}

        async def keep(message: Message) -> None:
            if message["type"] == "http.response.start":
                start.update(message)
            else:
                spool.add(message.get("body", b""))

        with closing(_Spool()) as spool:
            await application(scope, receive, keep)
            await send(start)
            for piece in spool.on_disk():
                await send({"type": "http.response.body", "body": piece, "more_body": True})
            await send({"type": "http.response.body", "body": bytes(spool.rest)})

    return wrapped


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
