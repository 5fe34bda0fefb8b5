"""Run long computations in a child process, so that they do not starve the server's threads."""

import ctypes
import logging
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")

logger = logging.getLogger(__name__)
_child: ProcessPoolExecutor | None = None


class StoppingError(Exception):
    """The server stopped before the computation ended."""


@contextmanager
def to_a_child() -> Iterator[None]:
    global _child
    _child = _new_child()
    try:
        yield
    finally:
        stop()


def stop() -> None:
    global _child
    stopping, _child = _child, None
    if stopping:
        for process in multiprocessing.active_children():
            process.terminate()
        stopping.shutdown(cancel_futures=True)


def compute(function: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """Call a pure function: in the child under `to_a_child()`, otherwise here."""
    call = partial(function, *args, **kwargs)
    if _child is None:
        return call()
    try:
        return _in_the_child(call)
    except BrokenProcessPool:
        logger.warning("The computing process died, so another is taking over its work.")
    return _in_the_child(call)


def _in_the_child(call: Callable[[], _T]) -> _T:
    global _child
    if _child is None:
        raise StoppingError
    try:
        return _child.submit(call).result()
    except BrokenProcessPool:
        if _child is None:
            raise StoppingError from None
        _child = _new_child()
        raise


def _new_child() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_up_child)


def _set_up_child() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(
            this_process, subprocess.BELOW_NORMAL_PRIORITY_CLASS
        )
    else:
        os.nice(10)  # Any lower, and a busy laptop would starve a child's question.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
