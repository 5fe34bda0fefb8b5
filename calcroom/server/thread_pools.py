"""Run each request on the thread pool that its view declares."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any, Final, TypeVar
from weakref import WeakValueDictionary

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler, get_path_info
from django.http import HttpRequest, parse_cookie
from django.urls import Resolver404, ResolverMatch, get_resolver

from calcroom.middleware.limits import POOL_WAS_FULL
from calcroom.server.group_commit import GroupCommit
from classroom.thread_pools import Pool, pool_of
from db.sqlite import syncing

_T = TypeVar("_T")

# Hashing is slow by design. Several at once would take every core from a class at play.
THREADS: Final = {Pool.QUICK: 4, Pool.PASSWORDS: 1, Pool.FILES: 2, Pool.LISTS: 1, Pool.OUTGOING: 4}
# From one address.
MOST_WAITING: Final = {Pool.PASSWORDS: 40, Pool.FILES: 12, Pool.LISTS: 12, Pool.OUTGOING: 200}
LONGEST_TURN: Final = 0.04  # Seconds. A slower request carries on beside the next.
LOOP_WAITS: Final = 0.015  # Seconds of that, which is enough for most requests.
LONGEST_HOLD: Final = 1  # Seconds after its turn for which a request keeps its client's place.
PLACES_FOR_AN_ADDRESS: Final = 8  # A whole school may be signing in behind one.

_MATCH: Final = "calcroom.resolver_match"


def pool_for(environ: Any) -> Pool:
    """Leaves the view that it found for `ResolvedHandler`."""
    try:
        match = environ[_MATCH] = get_resolver().resolve(get_path_info(environ))
    except Resolver404:
        return Pool.QUICK
    return pool_of(match.func, environ["REQUEST_METHOD"])


def client_of(environ: Any) -> tuple[str, int]:
    """Who a request says that it is from, and how many places they have in the queue."""
    session = parse_cookie(environ.get("HTTP_COOKIE", "")).get(settings.SESSION_COOKIE_NAME)
    if person := environ.get("HTTP_AUTHORIZATION") or session:
        return person, 1
    return environ.get("REMOTE_ADDR", ""), PLACES_FOR_AN_ADDRESS


class ResolvedHandler(WSGIHandler):
    """Django's handler, which would otherwise resolve each URL a second time."""

    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        match = request.resolver_match = request.META.get(_MATCH)
        return match or super().resolve_request(request)


class ThreadPools:
    """With `take_turns`, quick requests run one after another, on one thread while it is free.

    That suits SQLite. It hands the interpreter's lock to another thread at every row, so requests
    side by side mostly pass that lock about. So would the event loop, which therefore waits too.
    And a connection's cache lasts until another writes.
    """

    def __init__(self, *, take_turns: bool, commits: GroupCommit | None = None) -> None:
        self._commits = commits
        self._pools = {name: ThreadPoolExecutor(count, name) for name, count in THREADS.items()}
        self._waiting: Counter[tuple[Pool, str]] = Counter()
        self._shares = WeakValueDictionary[tuple[str, int], asyncio.Semaphore]()
        self._turn = asyncio.Lock() if take_turns else None
        self._first = ThreadPoolExecutor(1, "first")
        self._on_first: Future[Any] | None = None

    async def run(self, environ: Any, job: Callable[[], _T]) -> _T:
        """Past its address's share of a slow pool, a request is marked for a quick refusal."""
        pool = pool_for(environ)
        share = pool, environ.get("REMOTE_ADDR", "")
        if pool is not Pool.QUICK and self._waiting[share] >= MOST_WAITING[pool]:
            environ[POOL_WAS_FULL], pool = True, Pool.QUICK
        if pool is Pool.QUICK and self._commits and environ["REQUEST_METHOD"] == "POST":
            result = await self._run_fairly(environ, partial(syncing.without_syncing, job))
            await self._commits.sync()
            return result
        if pool is Pool.QUICK:
            return await self._run_fairly(environ, job)
        self._waiting[share] += 1
        try:
            return await asyncio.wrap_future(self._pools[pool].submit(job))
        finally:
            self._waiting[share] -= 1
            if not self._waiting[share]:
                del self._waiting[share]

    async def _run_fairly(self, environ: Any, job: Callable[[], _T]) -> _T:
        """A client has only their places in the queue, however many requests they send at once."""
        _who, places = client = client_of(environ)
        async with self._shares.setdefault(client, asyncio.Semaphore(places)):
            request = await self._start(job)
            await _wait_for(request, LONGEST_HOLD)
        return await _result_of(request)

    async def run_quickly(self, job: Callable[[], _T]) -> _T:
        return await _result_of(await self._start(job))

    async def _start(self, job: Callable[[], _T]) -> Future[_T]:
        """Returns when the job's turn is over, which is usually when it is done."""
        if self._turn is None:
            return self._pools[Pool.QUICK].submit(job)
        request: Future[_T]
        async with self._turn:
            await asyncio.sleep(0)  # The sockets have a turn between any two requests.
            if self._on_first is None or self._on_first.done():
                request = self._on_first = self._first.submit(job)
            else:
                request = self._pools[Pool.QUICK].submit(job)
            wait([request], LOOP_WAITS)
            await _wait_for(request, LONGEST_TURN - LOOP_WAITS)
        return request


async def _wait_for(request: Future[Any], seconds: float) -> None:
    if not request.done():
        watched = asyncio.wrap_future(request)
        watched.add_done_callback(asyncio.Future.exception)  # Or asyncio would log an error too.
        await asyncio.wait([watched], timeout=seconds)


async def _result_of(request: Future[_T]) -> _T:
    return request.result() if request.done() else await asyncio.wrap_future(request)
