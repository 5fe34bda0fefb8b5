"""Read each request and send each reply on the event loop, with Django on a thread between.

Otherwise a handful of phones that lose the Wi-Fi in mid-request, or of downloads that nobody is
reading, would hold every thread.
"""

import asyncio
import os
import threading
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import closing, suppress
from contextvars import Context
from functools import partial
from http import HTTPStatus
from io import BytesIO, FileIO
from tempfile import TemporaryFile
from typing import Any, Final
from wsgiref.types import WSGIApplication

from a2wsgi.wsgi import build_environ
from django.http import StreamingHttpResponse

from calcroom.middleware.limits import (
    BODY_IS_UNREAD,
    FAILURE,
    POOL_WAS_FULL,
    SENDER_HEADER,
    limit_for,
)
from calcroom.server.thread_pools import ThreadPools
from db.sqlite.syncing import SyncError

PATIENCE_SECONDS: Final = 30
LINGER_SECONDS: Final = 5  # For the rest of a body that was refused.
DISCARD_PAUSE: Final = 0.002  # Seconds after each piece of one, so about 30 MB a second in all.
SMALL_BODY: Final = 16 * 1024  # Anyone may send this much.
MOST_HELD: Final = 4  # One person's larger bodies may add up to this many times their limit.
PIECE: Final = 64 * 1024

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]
Write = Callable[[bytes], None]
Flush = Callable[[Message], None]

_CLOSE: Final = (b"connection", b"close")


def from_wsgi(django: WSGIApplication, pools: ThreadPools) -> Application:
    return _Site(django, pools).serve


class _Site:
    def __init__(self, django: WSGIApplication, pools: ThreadPools) -> None:
        self._django, self._pools = django, pools
        self._held: Counter[tuple[bytes, int]] = Counter()  # Bytes, by sender and limit.
        # However many large bodies arrive, together they get one place in the queue and one pace.
        self._asking, self._discarding = asyncio.Lock(), asyncio.Lock()

    async def serve(self, scope: Message, receive: Receive, send: Send) -> None:
        body = _Body(scope, receive)
        try:
            if await body.fits_in(SMALL_BODY):
                await self._answer(body.environ(), send)
            else:
                await self._serve_large(body, send)
        except _UnfinishedError:
            await send({"type": "http.response.start", "status": 408, "headers": [_CLOSE]})
            await send({"type": "http.response.body"})
        except SyncError as failure:
            await self._refuse(*await self._ask(body, {FAILURE: failure}), body, send)

    async def _serve_large(self, body: "_Body", send: Send) -> None:
        """Django is asked first, with the head alone, who is sending it and whether they may."""
        start, text = await self._ask(body)
        if start["status"] != HTTPStatus.CONTINUE:
            return await self._refuse(start, text, body, send)
        share = dict(start["headers"])[SENDER_HEADER.encode()], body.limit
        size = body.declared or body.limit
        if self._held[share] + size > MOST_HELD * body.limit:
            return await self._refuse(*await self._ask(body, {POOL_WAS_FULL: True}), body, send)
        self._held[share] += size
        try:
            if await body.fits_in(body.limit):
                await self._answer(body.environ(), send)
            else:
                await self._refuse(*await self._ask(body), body, send)
        finally:
            self._held -= Counter({share: size})  # Which drops a count of 0.

    async def _ask(self, body: "_Body", marks: Message | None = None) -> tuple[Message, bytes]:
        environ = body.environ() | {BODY_IS_UNREAD: True} | (marks or {})
        text = bytearray()
        async with self._asking:
            start = await self._pools.run_quickly(self._job(environ, text.extend, _hold))
        return start, bytes(text)

    async def _answer(self, environ: Any, send: Send) -> None:
        with closing(_Spool()) as spool:
            sender = _Sender(spool, send)
            # The reply to a write must not start until that is on the disk.
            flush = _hold if environ["REQUEST_METHOD"] == "POST" else sender.flush
            try:
                start = await self._pools.run(environ, self._job(environ, spool.add, flush))
            finally:  # After a failure uvicorn hangs up, so the client knows that there was more.
                await sender.flushed()
            await sender.finish(start)

    def _job(self, environ: Any, write: Write, flush: Flush) -> Callable[[], Message]:
        """A context of its own keeps one request's language and time zone from the next."""
        return partial(Context().run, _reply, self._django, environ, write, flush)

    async def _refuse(self, start: Message, text: bytes, body: "_Body", send: Send) -> None:
        """Many clients read no reply until they have sent everything. Hanging up would lose it."""
        headers = [*_unframed(start["headers"]), (b"content-length", b"%d" % len(text)), _CLOSE]
        await send(start | {"headers": headers})
        await send({"type": "http.response.body", "body": text, "more_body": True})
        await body.discard(self._discarding)
        await send({"type": "http.response.body"})


class _UnfinishedError(Exception):
    """The client hung up, or took too long."""


class _Body:
    """A request's body, read no further than it has to be."""

    def __init__(self, scope: Message, receive: Receive) -> None:
        self._scope, self._receive = scope, receive
        self._read, self._has_more = bytearray(), True
        self.limit = limit_for(scope["path"])
        self.declared = int(dict(scope["headers"]).get(b"content-length", 0))  # 0 if chunked.

    async def fits_in(self, size: int) -> bool:
        """If it does, it has all been read."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while self._has_more and self._length <= size:
                    self._read += await self._next_piece()
        except TimeoutError:
            raise _UnfinishedError from None
        return self._length <= size

    async def discard(self, pace: asyncio.Lock) -> None:
        self._read = bytearray()
        with suppress(TimeoutError, _UnfinishedError):
            async with asyncio.timeout(LINGER_SECONDS):
                while self._has_more:
                    await self._next_piece()
                    async with pace:
                        await asyncio.sleep(DISCARD_PAUSE)

    def environ(self) -> Any:
        headers = [*_unframed(self._scope["headers"]), (b"content-length", b"%d" % self._length)]
        scope: Any = self._scope | {"headers": headers}
        stream: Any = BytesIO(self._read)
        return build_environ(scope, stream)

    @property
    def _length(self) -> int:
        return max(self.declared, len(self._read))

    async def _next_piece(self) -> bytes:
        message = await self._receive()
        if message["type"] == "http.disconnect":
            raise _UnfinishedError
        self._has_more = message.get("more_body", False)
        piece: bytes = message.get("body", b"")
        return piece


def _hold(_start: Message) -> None:
    """Send nothing until the reply is whole."""


def _unframed(headers: Headers) -> Headers:
    return [each for each in headers if each[0] not in (b"content-length", b"transfer-encoding")]


def _reply(django: WSGIApplication, environ: Any, write: Write, flush: Flush) -> Message:
    """Write the body, and return the message that starts the reply."""
    start: Message = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
        start["status"] = int(status.split()[0])
        start["headers"] = [
            (name.lower().encode("latin1"), value.strip().encode("latin1"))
            for name, value in headers
        ]
        return write

    response: Any = django(environ, start_response)
    with closing(response):
        for piece in response:
            write(piece)
            if type(response) is StreamingHttpResponse:  # Its subclasses are for finished files.
                flush(start)
    return start


class _Sender:
    """Sends a reply from its spool, at the client's pace."""

    def __init__(self, spool: "_Spool", send: Send) -> None:
        self._spool, self._send, self._loop = spool, send, asyncio.get_running_loop()
        self._flushing: Future[None] | None = None
        self._has_started = False

    def flush(self, start: Message) -> None:
        """Have what is made so far sent. Django's thread calls this, and never waits."""
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.run_coroutine_threadsafe(self._catch_up(start), self._loop)

    async def flushed(self) -> None:
        if self._flushing:
            await asyncio.wrap_future(self._flushing)

    async def finish(self, start: Message) -> None:
        await self._catch_up(start, is_whole=True)

    async def _catch_up(self, start: Message, *, is_whole: bool = False) -> None:
        if not self._has_started:
            self._has_started = True
            await self._send(start)
        has_more = True
        while has_more:
            piece, has_more = self._spool.take()
            more_body = has_more or not is_whole
            await self._send({"type": "http.response.body", "body": piece, "more_body": more_body})


class _Spool:
    """A reply's body. A long one waits on the disk, unless there is no room there."""

    def __init__(self) -> None:
        self._file: FileIO | None = None
        self._taken = 0  # Of the file's bytes.
        self._rest = bytearray()  # What follows them.
        self._lock = threading.Lock()

    def add(self, data: bytes) -> None:
        with self._lock:
            self._rest += data
            if len(self._rest) > PIECE:
                with suppress(OSError):
                    self._file = self._file or TemporaryFile(buffering=0)  # noqa: SIM115
                    self._file.seek(0, os.SEEK_END)
                    del self._rest[: self._file.write(self._rest)]

    def take(self) -> tuple[bytes, bool]:
        """The next piece, and whether another may be waiting."""
        with self._lock:
            if self._file:
                self._file.seek(self._taken)
                if piece := self._file.read(PIECE):
                    self._taken += len(piece)
                    return piece, True
            piece, self._rest = bytes(self._rest), bytearray()
            return piece, False

    def close(self) -> None:
        if self._file:
            self._file.close()
