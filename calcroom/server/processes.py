"""More web processes on the first one's port. Linux shares new connections out between them.

uvicorn's supervisor gives its processes one socket instead, and the first to wake takes most of a
class that connects at once.
"""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from typing import Final

import django

CHECK_SECONDS: Final = 1
PATIENCE_SECONDS: Final = 2

logger = logging.getLogger(__name__)


@contextmanager
def running(count: int, port: int, lan: bool) -> Iterator[Callable[[], None]]:
    """Keep this many running. Yields a function that tells them to stop, without waiting."""
    stopping, changing = threading.Event(), threading.Lock()
    processes = [_started(port, lan) for _ in range(count)]

    def replace_the_dead() -> None:
        while processes and not stopping.wait(CHECK_SECONDS):
            with changing:
                for at, process in enumerate(processes):
                    if process.exitcode is not None and not stopping.is_set():
                        logger.warning("A web process ended (%s). Replacing it.", process.exitcode)
                        processes[at] = _started(port, lan)

    def stop() -> None:
        with changing:
            if not stopping.is_set():
                stopping.set()
                for process in processes:
                    process.terminate()

    threading.Thread(target=replace_the_dead, name="processes", daemon=True).start()
    try:
        yield stop
    finally:
        stop()
        for process in processes:
            process.join(PATIENCE_SECONDS)
            process.kill()


def _started(port: int, lan: bool) -> BaseProcess:
    process = multiprocessing.get_context("spawn").Process(target=_serve, args=[port, lan])
    process.start()
    return process


def _serve(port: int, lan: bool) -> None:
    threading.Thread(target=_stop_with_the_first, daemon=True).start()
    with suppress(KeyboardInterrupt):
        django.setup()
        from calcroom.server import web  # Needs Django set up.

        web.run(web.listen_beside(port, lan))


def _stop_with_the_first() -> None:
    first = multiprocessing.parent_process()
    assert first is not None
    first.join()
    os.kill(os.getpid(), signal.SIGTERM)
