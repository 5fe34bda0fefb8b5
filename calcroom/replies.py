"""Send each reply from the event loop, at its client's pace.

Otherwise a handful of downloads that nobody is reading would hold every thread.
"""

from collections.abc import Iterator
from contextlib import closing, suppress
from io import FileIO
from tempfile import TemporaryFile
from typing import Final

from calcroom.bodies import Application, Message, Receive, Send

PIECE: Final = 64 * 1024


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
