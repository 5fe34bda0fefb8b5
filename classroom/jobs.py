"""Hand work to Celery without depending on it: the sweep makes up for a lost message."""

import logging
import queue
import threading
import time
from contextlib import suppress
from functools import cache, partial
from typing import Final, NoReturn

from celery import current_app
from django.conf import settings

from db.transactions import after_writing

SWEEP: Final = "classroom.sweep"
RECOUNT: Final = "classroom.recount"
PRINT_FAMILIES: Final = "classroom.print_families"

BACKLOG: Final = 1000
RETRY_SECONDS: Final = 1

_Job = tuple[str, tuple[str | int, ...]]

logger = logging.getLogger(__name__)
_quiet_until: dict[_Job, float] = {}


def send(task: str, *arguments: str | int) -> None:
    """Never waits for Redis. While that is away, the job waits in this process."""
    if settings.REDIS_URL:
        with suppress(queue.Full):
            _outbox().put_nowait((task, arguments))
    else:
        _publish(task, arguments)


def send_after_commit(task: str, *arguments: str | int, at_most_every: float) -> None:
    """Queue a task, unless this process queued the same one in the last so many seconds."""
    if time.monotonic() >= _quiet_until.get((task, arguments), 0):
        _quiet_until[task, arguments] = time.monotonic() + at_most_every
        after_writing(partial(send, task, *arguments))


@cache
def _outbox() -> queue.Queue[_Job]:
    outbox: queue.Queue[_Job] = queue.Queue(BACKLOG)
    threading.Thread(target=_keep_publishing, args=[outbox], name="jobs", daemon=True).start()
    return outbox


def _keep_publishing(outbox: queue.Queue[_Job]) -> NoReturn:
    while True:
        job, is_retry = outbox.get(), False
        while not _publish(*job, quietly=is_retry):
            is_retry = True
            time.sleep(RETRY_SECONDS)


def _publish(task: str, arguments: tuple[str | int, ...], quietly: bool = False) -> bool:
    try:
        current_app.send_task(task, arguments, ignore_result=True)
    except Exception as problem:  # Each transport has its own errors, and none may fail a move.
        if not quietly:
            logger.warning("Could not queue %s: %s", task, problem)
        return False
    return True
