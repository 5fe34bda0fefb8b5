"""Hang up on a client that stops reading, or whose headers never end. uvicorn would do neither."""

import asyncio
from typing import Final

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

PATIENCE_SECONDS: Final = 30
LONGEST_HEAD: Final = 64 * 1024

_SLICE: Final = 16 * 1024  # The parser would take in a whole read before its size could be told.
_HEAD_TOO_LONG: Final = f"The address and headers are over {LONGEST_HEAD // 1024} KB."


class ImpatientProtocol(HttpToolsProtocol):
    _hanging_up: asyncio.TimerHandle | None = None
    _head_is_due: asyncio.TimerHandle | None = None
    _head_bytes: int | None = None  # So far, while a request's head is arriving.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(0)  # So that a single unsent byte starts the wait.
        self._expect_a_head()

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _SLICE):
            if self.transport.is_closing():
                return
            piece = data[start : start + _SLICE]
            super().data_received(piece)
            if self._head_bytes is not None:
                self._head_bytes += len(piece)
                if self._head_bytes >= LONGEST_HEAD:
                    self.send_400_response(_HEAD_TOO_LONG)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0
        self._expect_a_head()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._expect_no_head()
        super().on_headers_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._hanging_up = self.loop.call_later(PATIENCE_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._expect_no_head()
        self._stop_waiting()

    def shutdown(self) -> None:
        if self._hanging_up:
            self.transport.abort()
        else:
            super().shutdown()

    def _expect_a_head(self) -> None:
        self._expect_no_head()
        self._head_is_due = self.loop.call_later(PATIENCE_SECONDS, self.transport.abort)

    def _expect_no_head(self) -> None:
        if self._head_is_due:
            self._head_is_due.cancel()

    def _stop_waiting(self) -> None:
        if self._hanging_up:
            self._hanging_up.cancel()
            self._hanging_up = None
