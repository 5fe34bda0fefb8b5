"""A child process for work on a stranger's file, which is stopped if it costs too much.

A thread could not be stopped, and would hold the interpreter's lock against every other request.
"""

import multiprocessing
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar, cast

_T = TypeVar("_T")


class LimitedProcess:
    """Starts when first needed, and takes one call at a time. Only Linux limits its memory."""

    def __init__(self, seconds: float, memory_bytes: int) -> None:
        self._seconds, self._memory_bytes = seconds, memory_bytes
        self._turn = threading.Lock()
        self._child: tuple[BaseProcess, Connection] | None = None

    def call(self, work: Callable[[], _T]) -> _T:
        """Raises what `work` does, TimeoutError, or EOFError if the process is ended meanwhile."""
        with self._turn:
            try:
                pipe = self._pipe()
                pipe.send(work)
                if not pipe.poll(self._seconds):
                    raise TimeoutError
                if isinstance(outcome := pipe.recv(), Exception):
                    raise outcome
            except BaseException:
                self.stop()
                raise
            return cast(_T, outcome)

    def stop(self) -> None:
        if self._child:
            (process, pipe), self._child = self._child, None
            process.kill()
            process.join()
            pipe.close()

    def _pipe(self) -> Connection:
        if not self._child or not self._child[0].is_alive():
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=[theirs, self._memory_bytes], daemon=True)
            with theirs:
                process.start()
            self._child = process, ours
        return self._child[1]


def _serve(pipe: Connection, memory_bytes: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (memory_bytes, memory_bytes))
    with suppress(EOFError, ConnectionError):  # The parent has gone.
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(work: Callable[[], object]) -> object:
    try:
        return work()
    except MemoryError:
        pass  # Only once this block is left is the memory free again.
    except Exception as error:
        error.add_note(traceback.format_exc())  # A traceback cannot be pickled.
        return error
    return MemoryError()
