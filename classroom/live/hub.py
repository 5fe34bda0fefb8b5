"""The listeners in this process, by topic."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

Listener = Callable[[str], None]  # Called on any thread, and must not block.

_lock = threading.Lock()
_listeners: dict[str, set[Listener]] = {}


@contextmanager
def listening(topics: Sequence[str], listener: Listener) -> Iterator[None]:
    with _lock:
        for topic in topics:
            _listeners.setdefault(topic, set()).add(listener)
    try:
        yield
    finally:
        with _lock:
            for topic in topics:
                _listeners[topic].discard(listener)
                if not _listeners[topic]:
                    del _listeners[topic]


def count(topic: str) -> int:
    return len(_listeners.get(topic, ()))


def deliver(topics: Iterable[str], event: str) -> None:
    with _lock:
        listeners = {listener for topic in topics for listener in _listeners.get(topic, ())}
    for listener in listeners:
        listener(event)


def deliver_to_all(event: str) -> None:
    deliver(list(_listeners), event)
