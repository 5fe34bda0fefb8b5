"""Hand work to Celery without depending on it: the sweep makes up for a lost message."""

import logging
import time
from functools import partial
from typing import Final

from celery import current_app

from games.transactions import after_writing

SWEEP: Final = "classroom.sweep"
RESTOCK: Final = "classroom.restock"
RESTOCK_DEALS: Final = "classroom.restock_deals"
RECOUNT: Final = "classroom.recount"
SEARCH: Final = "classroom.search"
DEAL_TABLE: Final = "classroom.deal_table"
PRINT_FAMILIES: Final = "classroom.print_families"

REST_AFTER_FAILURE: Final = 15  # Seconds. Each try at a frozen broker delays someone's move.

logger = logging.getLogger(__name__)
_quiet_until: dict[object, float] = {}
_BROKER: Final = "broker"


def send(task: str, *arguments: str | int) -> None:
    if _is_quiet(_BROKER):
        return
    try:
        current_app.send_task(task, arguments, ignore_result=True)
    except Exception as problem:  # Each transport has its own errors, and none may fail a move.
        _quiet_until[_BROKER] = time.monotonic() + REST_AFTER_FAILURE
        logger.warning("Could not queue %s: %s", task, problem)


def send_after_commit(task: str, *arguments: str | int, at_most_every: float) -> None:
    """Queue a task, unless this process queued the same one in the last so many seconds."""
    if not _is_quiet((task, arguments)):
        _quiet_until[task, arguments] = time.monotonic() + at_most_every
        after_writing(partial(send, task, *arguments))


def _is_quiet(key: object) -> bool:
    return key in _quiet_until and time.monotonic() < _quiet_until[key]
