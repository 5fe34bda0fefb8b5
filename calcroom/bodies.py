"""Collect each request's body on the event loop, before it takes one of Django's few threads.

Otherwise a handful of phones that lose the Wi-Fi in mid-request would hold every thread.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Final

PATIENCE_SECONDS: Final = 30

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]

_FRAMING: Final = (b"content-length", b"transfer-encoding")


def with_whole_bodies(application: Application, limit_for: Callable[[str], int]) -> Application:
    """A body past its limit is cut short, and its length tells the application to refuse it."""

    async def wrapped(scope: Message, receive: Receive, send: Send) -> None:
        limit = limit_for(scope["path"])
        declared = int(dict(scope["headers"]).get(b"content-length", 0))
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                body = b"" if declared > limit else await _read(receive, limit)
        except (TimeoutError, ConnectionError):
            headers = [(b"connection", b"close")]
            await send({"type": "http.response.start", "status": 408, "headers": headers})
            await send({"type": "http.response.body"})
            return
        headers = [header for header in scope["headers"] if header[0] not in _FRAMING]
        headers.append((b"content-length", b"%d" % max(declared, len(body))))

        async def receive_all() -> Message:
            return {"type": "http.request", "body": body}

        await application({**scope, "headers": headers}, receive_all, send)

    return wrapped


async def _read(receive: Receive, limit: int) -> bytes:
    body, more = bytearray(), True
    while more and len(body) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        body += message.get("body", b"")
        more = message.get("more_body", False)
    return bytes(body)
