"""Hang up on a client that stops reading, or whose headers never end. uvicorn would do neither."""

import asyncio
from typing import Final

from calcroom.server.upgrades import NoUpgradeProtocol

PATIENCE_SECONDS: Final = 30
LONGEST_HEAD: Final = 64 * 1024

# Each read is parsed and kept before anything can refuse it, and asyncio's own are of 256 KB.
_READ_BUFFER: Final = memoryview(bytearray(16 * 1024))
_HEAD_TOO_LONG: Final = f"The address and headers are over {LONGEST_HEAD // 1024} KB."


class ImpatientProtocol(NoUpgradeProtocol, asyncio.BufferedProtocol):
    _hanging_up: asyncio.TimerHandle | None = None
    _head_is_due: asyncio.TimerHandle | None = None
    _head_bytes: int | None = None  # So far, while a request's head is arriving.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(0)  # So that a single unsent byte starts the wait.
        self._expect_a_head()

    def get_buffer(self, sizehint: int) -> memoryview:
        return _READ_BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        if self.transport.is_closing():
            return
        self.data_received(bytes(_READ_BUFFER[:nbytes]))
        if self._head_bytes is not None:
            self._head_bytes += nbytes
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
