"""Run long computations in a child process, so that they do not starve the server's threads."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")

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
        stopping, _child = _child, None
        for process in multiprocessing.active_children():
            process.terminate()
        stopping.shutdown(cancel_futures=True)


def compute(function: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """Call a pure function: in the child under `to_a_child()`, otherwise here."""
    global _child
    if _child is None:
        return function(*args, **kwargs)
    try:
        return _child.submit(function, *args, **kwargs).result()
    except BrokenProcessPool:
        if _child is None:
            raise StoppingError from None
        _child = _new_child()
        raise


def _new_child() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(10)  # Any lower, and a busy laptop would starve a child's question.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
