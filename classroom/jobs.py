"""Hand work to Celery without depending on it: the sweep makes up for a lost message."""

import logging
import time
from functools import partial
from typing import Final

from celery import current_app
from django.db import transaction

SWEEP: Final = "classroom.sweep"
RESTOCK: Final = "classroom.restock"

logger = logging.getLogger(__name__)
_last_sent: dict[tuple[object, ...], float] = {}


def send(task: str, *arguments: str | int) -> None:
    try:
        current_app.send_task(task, arguments, ignore_result=True)
    except Exception as problem:  # Each transport has its own errors, and none may fail a move.
        logger.warning("Could not queue %s: %s", task, problem)


def send_after_commit(task: str, *arguments: str | int, at_most_every: float = 0) -> None:
    """Queue a task, unless this process queued the same one in the last so many seconds."""
    if at_most_every:
        key, now = (task, *arguments), time.monotonic()
        if key in _last_sent and now - _last_sent[key] < at_most_every:
            return
        _last_sent[key] = now
    transaction.on_commit(partial(send, task, *arguments))
