"""Give slow kinds of request their own threads, so that a child's move never queues behind one."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Final, TypeVar

_T = TypeVar("_T")

QUICK: Final = "quick"
PASSWORDS: Final = "passwords"
FILES: Final = "files"

# Hashing is slow by design. Several at once would take every core from a class at play.
THREADS: Final = {QUICK: 4, PASSWORDS: 1, FILES: 2}
MOST_WAITING: Final = {PASSWORDS: 40, FILES: 12}  # From one address.
WAS_FULL: Final = "calcroom.lane_was_full"
RETRY_SECONDS: Final = 5
LONGEST_TURN: Final = 0.04  # Seconds. A slower request carries on beside the next.

_TAKES_A_PASSWORD: Final = re.compile(r"/(teach/sign-in|teach/account|welcome/[^/]+)/")
_MAKES_OR_READS_A_FILE: Final = re.compile(
    r"/api/v1/(imports/|schema/|.*\.(csv|xlsx|json|pdf))|/teach/.*/(worksheets|families/print)/"
)


def lane_of(method: str, path: str) -> str:
    if method == "POST" and _TAKES_A_PASSWORD.fullmatch(path):
        return PASSWORDS
    return FILES if _MAKES_OR_READS_A_FILE.fullmatch(path) else QUICK


class Lanes:
    """With `take_turns`, quick requests run one after another, on one thread while it is free.

    That suits SQLite. It hands the interpreter's lock to another thread at every row, so requests
    side by side mostly pass that lock about. And a connection's cache lasts until another writes.
    """

    def __init__(self, *, take_turns: bool) -> None:
        self._pools = {name: ThreadPoolExecutor(count, name) for name, count in THREADS.items()}
        self._waiting: Counter[tuple[str, str]] = Counter()
        self._turn = asyncio.Lock() if take_turns else None
        self._first = ThreadPoolExecutor(1, "first")
        self._on_first: asyncio.Future[Any] | None = None

    async def run(self, environ: Any, job: Callable[[], _T]) -> _T:
        """Past its address's share of a slow lane, a request is marked for a quick refusal."""
        lane = lane_of(environ["REQUEST_METHOD"], environ["PATH_INFO"])
        share = lane, environ.get("REMOTE_ADDR", "")
        if lane != QUICK and self._waiting[share] >= MOST_WAITING[lane]:
            environ[WAS_FULL], lane = True, QUICK
        if lane == QUICK:
            return await self._run_quickly(job)
        self._waiting[share] += 1
        try:
            return await asyncio.wrap_future(self._pools[lane].submit(job))
        finally:
            self._waiting -= Counter([share])

    async def _run_quickly(self, job: Callable[[], _T]) -> _T:
        loop = asyncio.get_running_loop()
        if self._turn is None:
            return await loop.run_in_executor(self._pools[QUICK], job)
        request: asyncio.Future[_T]
        async with self._turn:
            if self._on_first is None or self._on_first.done():
                request = self._on_first = loop.run_in_executor(self._first, job)
            else:
                request = loop.run_in_executor(self._pools[QUICK], job)
            await asyncio.wait([request], timeout=LONGEST_TURN)
        return await request
