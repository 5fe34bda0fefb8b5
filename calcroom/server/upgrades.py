"""Ignore an offer to change protocol, such as the `Upgrade: h2c` of Java and `curl --http2`.

The parser takes what follows such a head for the new protocol, so uvicorn would lose the body.
"""

import asyncio

from httptools import HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class _Parser(HttpRequestParser):
    unread = b""  # What came after a head with an offer.

    def feed_data(self, data: bytes) -> None:  # type: ignore[override]
        try:
            super().feed_data(data)
        except HttpParserUpgrade as stop:
            self.unread = data[stop.args[0] :]


class NoUpgradeProtocol(HttpToolsProtocol):
    """It parses such a request again, without the offer."""

    parser: _Parser
    _plain_head = b""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_parsing()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        while self._plain_head:
            again, self._plain_head = self._plain_head + self.parser.unread, b""
            self._start_parsing()
            super().data_received(again)

    def on_headers_complete(self) -> None:
        if not (self.parser.should_upgrade() and b"upgrade" in dict(self.headers)):
            super().on_headers_complete()
            return
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self._plain_head = b"\r\n".join([*lines, b"", b""])

    def on_message_complete(self) -> None:
        if not self._plain_head:
            super().on_message_complete()

    def _start_parsing(self) -> None:
        self.parser = _Parser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # As uvicorn does.
