"""Give slow kinds of request their own threads, so that a child's move never queues behind one."""

import asyncio
import re
from typing import Any, Final

from a2wsgi import WSGIMiddleware

from calcroom.bodies import Application, Message, Receive, Send

QUICK: Final = "quick"
PASSWORDS: Final = "passwords"
FILES: Final = "files"

# Hashing is slow by design. Several at once would take every core from a class at play.
THREADS: Final = {QUICK: 4, PASSWORDS: 1, FILES: 2}
LONGEST_TURN: Final = 0.04  # Seconds. A slower request carries on beside the next.

_TAKES_A_PASSWORD: Final = re.compile(r"/(teach/sign-in|teach/account|welcome/[^/]+)/")
_MAKES_OR_READS_A_FILE: Final = re.compile(
    r"/api/v1/(imports/|schema/|.*\.(csv|xlsx|json|pdf))|/teach/.*/(worksheets|families/print)/"
)


def lane_of(method: str, path: str) -> str:
    if method == "POST" and _TAKES_A_PASSWORD.fullmatch(path):
        return PASSWORDS
    return FILES if _MAKES_OR_READS_A_FILE.fullmatch(path) else QUICK


def in_lanes(django: Any, *, take_turns: bool) -> Application:
    lanes: dict[str, Any] = {
        name: WSGIMiddleware(django, workers=threads) for name, threads in THREADS.items()
    }
    if take_turns:
        lanes[QUICK] = _taking_turns(lanes[QUICK])

    async def application(scope: Message, receive: Receive, send: Send) -> None:
        await lanes[lane_of(scope["method"], scope["path"])](scope, receive, send)

    return application


def _taking_turns(application: Application) -> Application:
    """SQLite hands the interpreter's lock to another thread at every row.

    Requests that run side by side spend much of their time passing it about, and finish later than
    they would one after another.
    """
    turn = asyncio.Lock()

    async def wrapped(scope: Message, receive: Receive, send: Send) -> None:
        async with turn:
            request = asyncio.ensure_future(application(scope, receive, send))
            await asyncio.wait([request], timeout=LONGEST_TURN)
        await request

    return wrapped
