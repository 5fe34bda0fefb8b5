"""Messages for Redis leave from a thread of their own, so that no move waits for it."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final, Generic, NoReturn, TypeVar

BACKLOG: Final = 1000
RETRY_SECONDS: Final = 0.5

_Message = TypeVar("_Message")

logger = logging.getLogger(__name__)


class Outbox(Generic[_Message]):
    """Sends in order, and tries each message until it goes. Past the backlog, new ones are dropped.

    After a failure, `merge` makes one message of that one and all that are waiting.
    """

    def __init__(
        self,
        name: str,
        send: Callable[[_Message], object],
        merge: Callable[[list[_Message]], _Message] | None = None,
    ) -> None:
        self._name, self._send, self._merge = name, send, merge
        self._waiting: queue.Queue[_Message] = queue.Queue(BACKLOG)
        self._started = threading.Lock()  # Taken by the first message, and never given back.

    def put(self, message: _Message) -> None:
        if self._started.acquire(blocking=False):
            threading.Thread(target=self._keep_sending, name=self._name, daemon=True).start()
        with suppress(queue.Full):
            self._waiting.put_nowait(message)

    def try_now(self, message: _Message, *, quietly: bool = False) -> bool:
        """Send it from this thread, and say whether it went."""
        try:
            self._send(message)
        except Exception as problem:  # Each transport has its own errors, and none may fail a move.
            if not quietly:
                logger.warning("Could not send %s: %s", self._name, problem)
            return False
        return True

    def _keep_sending(self) -> NoReturn:
        while True:
            message, is_retry = self._waiting.get(), False
            while not self.try_now(message, quietly=is_retry):
                is_retry = True
                time.sleep(RETRY_SECONDS)
                if self._merge:
                    behind = [self._waiting.get() for _ in range(self._waiting.qsize())]
                    message = self._merge([message, *behind])
