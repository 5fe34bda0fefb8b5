"""Hand work to Celery without depending on it: the sweep makes up for a lost message."""

import time
from functools import partial
from typing import Final

from celery import current_app
from django.conf import settings

from classroom.outbox import Outbox
from db.transactions import after_writing

SWEEP: Final = "classroom.sweep"
RECOUNT: Final = "classroom.recount"
ERASE: Final = "classroom.erase"
ASSIGN_WEEKLY: Final = "classroom.assign_weekly"
PRINT_FAMILIES: Final = "classroom.print_families"
NOTE_GROWTH: Final = "classroom.note_growth"
CALL_LMS: Final = "classroom.call_lms"

_Job = tuple[str, tuple[str | int, ...]]

_outbox = Outbox[_Job]("jobs", lambda job: current_app.send_task(*job, ignore_result=True))
_quiet_until: dict[_Job, float] = {}


def send(task: str, *arguments: str | int) -> None:
    """Never waits for Redis. While that is away, the job waits in this process."""
    if settings.REDIS_URL:
        _outbox.put((task, arguments))
    else:
        _outbox.try_now((task, arguments))


def send_after_commit(task: str, *arguments: str | int, at_most_every: float = 0) -> None:
    """Queue a task, unless this process queued the same one in the last so many seconds."""
    if time.monotonic() >= _quiet_until.get((task, arguments), 0):
        if at_most_every:
            _quiet_until[task, arguments] = time.monotonic() + at_most_every
        after_writing(partial(send, task, *arguments))
