"""Run a Celery worker and the periodic sweep, inside the server or alone."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NoReturn

from calcroom.celery import app
from classroom import jobs, offload

SWEEP_SECONDS: Final = 60


@contextmanager
def embedded() -> Iterator[None]:
    """A worker on a thread of this process.

    The thread is dropped at exit, not drained: every task is safe to lose or to run again.
    """
    with offload.to_a_child():
        threading.Thread(target=run, name="worker", daemon=True).start()
        yield


def run() -> None:
    threading.Thread(target=_keep_sweeping, name="sweep", daemon=True).start()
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
