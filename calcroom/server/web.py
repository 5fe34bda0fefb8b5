"""The web server: Django's WSGI handler on a few fixed threads, under uvicorn.

Django's ASGI handler opens a thread and a database connection for each request, which a class
answering all at once turns into lock errors.
"""

import gc
import logging
import os
import socket
import sqlite3
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Final

import uvicorn
from django.conf import settings
from django.urls import get_resolver

from calcroom import versioned_static
from calcroom.server import buffering, slow_clients, static_files, streams, ticker, upkeep
from calcroom.server.group_commit import GroupCommit
from calcroom.server.thread_pools import ResolvedHandler, ThreadPools
from calcroom.storage import damage
from classroom import offload
from classroom.live import relay

OPEN_FILES: Final = 10_240  # Each stream is one, and a Mac starts with 256.
LAST_MOMENT: Final = 2  # Seconds.

logger = logging.getLogger(__name__)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_stopping: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_stopping = on_stopping

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        _exit_soon()
        self._on_stopping()
        streams.close_all()  # Otherwise uvicorn would wait for them.
        await super().shutdown(sockets)


def listen(port: int, lan: bool) -> socket.socket:
    listener = _bound(port, lan, shared=False)
    if settings.PROCESSES == 1:
        return listener
    with listener:  # It showed that the port is free. A shared one could join another server's.
        port = listener.getsockname()[1]
    return listen_beside(port, lan)


def listen_beside(port: int, lan: bool) -> socket.socket:
    return _bound(port, lan, shared=True)


def _bound(port: int, lan: bool, *, shared: bool) -> socket.socket:
    host = "" if lan else "127.0.0.1"
    listener = socket.create_server((host, port), backlog=2048, reuse_port=shared)
    # asyncio leaves Nagle's algorithm on for a socket made this way: 40 ms on every answer.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(listener: socket.socket, on_stopping: Callable[[], None] = lambda: None) -> None:
    """Serve until Ctrl-C."""
    file = damage.database_file()
    pools = ThreadPools(take_turns=bool(file), commits=GroupCommit(file) if file else None)
    django = buffering.from_wsgi(ResolvedHandler(), pools)
    config = uvicorn.Config(
        static_files.kept_in_memory(streams.with_streams(django)),
        http=slow_clients.ImpatientProtocol,
        # uvloop, if installed, would ignore the protocol's small reads.
        loop="calcroom.server.event_loop:for_windows" if sys.platform == "win32" else "asyncio",
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=30,
    )
    versioned_static.version()  # It reads every static file, so no request should wait for it.
    _allow_more_open_files()
    _keep_pauses_short()
    if settings.REDIS_URL:
        relay.start_listening()
    with ticker.running(), suppress(KeyboardInterrupt):
        _Server(config, on_stopping).run(sockets=[listener])


def leave_one_file() -> None:
    """Move SQLite's log into the database, so that a copy of that file alone has every answer.

    SQLite does so itself when the last connection closes, but our threads never close theirs.
    """
    if (path := damage.database_file()) and not damage.is_known():
        with suppress(sqlite3.Error), closing(sqlite3.connect(path, timeout=0.5)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _keep_pauses_short() -> None:
    get_resolver().url_patterns  # noqa: B018  # Imports every view before the first request.
    gc.freeze()  # Otherwise each full collection walks all of Django, and stops every thread.
    gc.set_threshold(20_000)  # Nearly all that a request makes is freed without a collection.
    sys.setswitchinterval(0.001)  # A thread waits this long for its turn after every query.


def _allow_more_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _exit_soon() -> None:
    """Python waits at exit for each request's thread, and one may be waiting for the database."""
    timer = threading.Timer(LAST_MOMENT, _exit_now)
    timer.daemon = True
    timer.start()


def _exit_now() -> None:
    logger.warning("Stopped without waiting for the last requests. They were not answered.")
    offload.stop()
    upkeep.stop()
    leave_one_file()
    os._exit(0)  # The database undoes a transaction that is cut off.
