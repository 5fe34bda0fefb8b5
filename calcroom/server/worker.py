"""A Celery worker and the periodic sweep, on threads of this process."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NoReturn

from calcroom.celery import app
from classroom import jobs, offload

SWEEP_SECONDS: Final = 60


@contextmanager
def running() -> Iterator[None]:
    """The threads are dropped at exit, not drained: every task is safe to lose or to run again."""
    with offload.to_a_child():
        threading.Thread(target=_work, name="worker", daemon=True).start()
        threading.Thread(target=_keep_sweeping, name="sweep", daemon=True).start()
        yield


def _work() -> None:
    app.WorkController(
        pool_cls="solo",
        concurrency=1,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    ).start()


def _keep_sweeping() -> NoReturn:
    while True:
        jobs.send(jobs.SWEEP)
        time.sleep(SWEEP_SECONDS)
