"""A Celery worker and the periodic sweep, on threads of this process."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final, NoReturn

from django.conf import settings

from calcroom.celery import app
from classroom import jobs, offload
from classroom.live import relay

SWEEP_SECONDS: Final = 60
REST_SECONDS: Final = 3  # Before a worker that died is started again.
SETTLING_SECONDS: Final = 3  # One that lasts this long has recovered.
BEAT_SECONDS: Final = 5
HEARTBEAT: Final = "calcroom:worker"  # A key in Redis, which expires unless a worker renews it.

logger = logging.getLogger(__name__)
_down_until = 0.0


@contextmanager
def running() -> Iterator[None]:
    """The threads are dropped at exit, not drained: every task is safe to lose or to run again."""
    with offload.to_a_child():
        threading.Thread(target=_keep_working, name="worker", daemon=True).start()
        threading.Thread(target=_keep_sweeping, name="sweep", daemon=True).start()
        if settings.REDIS_URL:
            threading.Thread(target=_keep_beating, name="heartbeat", daemon=True).start()
        yield


def is_down() -> bool:
    """Whether this process's worker has died, and not yet recovered."""
    return time.monotonic() < _down_until


def is_heard_anywhere() -> bool:
    """Whether any process has a worker. While Redis is away nobody can tell, so it says yes."""
    if settings.REDIS_URL:
        import redis  # It is slow to load, and most sites have no Redis.

        with suppress(redis.RedisError):
            return bool(relay.client().exists(HEARTBEAT))
    return True


def _keep_working() -> NoReturn:
    """Celery waits out a lost connection, but gives up at any error that Redis answers with."""
    global _down_until
    while True:
        try:
            app.WorkController(
                pool_cls="solo",
                concurrency=1,
                without_gossip=True,
                without_heartbeat=True,
                without_mingle=True,
            ).start()
        except Exception:
            logger.exception("The worker failed")
        if not is_down():
            logger.error("The worker stopped. It will be started again until it recovers.")
        _down_until = time.monotonic() + REST_SECONDS + SETTLING_SECONDS
        time.sleep(REST_SECONDS)


def _keep_sweeping() -> NoReturn:
    while True:
        jobs.send(jobs.SWEEP)
        time.sleep(SWEEP_SECONDS)


def _keep_beating() -> NoReturn:
    import redis

    while True:
        if not is_down():
            with suppress(redis.RedisError):
                relay.client().set(HEARTBEAT, 1, ex=6 * BEAT_SECONDS)
        time.sleep(BEAT_SECONDS)
