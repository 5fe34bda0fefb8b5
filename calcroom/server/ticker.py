"""Keep the tables' clocks, on a thread of the web process so that they run without a broker."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Final

from django.db import connection
from django.utils import timezone

from calcroom.middleware import outages
from classroom.services import clock

TICK_SECONDS: Final = 0.2
GAP: Final = timedelta(seconds=10)  # Longer, and the laptop slept.
STEP_BACK: Final = timedelta(seconds=1)  # More, and someone set the clock back.
REST_SECONDS: Final = 2

logger = logging.getLogger(__name__)


@contextmanager
def running() -> Iterator[None]:
    stopping = threading.Event()
    threading.Thread(target=_keep_time, args=[stopping], name="ticker", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()


def _keep_time(stopping: threading.Event) -> None:
    last: datetime | None = None
    outage = None
    while not stopping.wait(TICK_SECONDS):
        try:
            now = timezone.now()
            if last is None or outage or not last - STEP_BACK <= now <= last + GAP:
                clock.restart(now)
            clock.tick(timezone.now())
            last, outage = max(now, timezone.now()), None  # It may be set back in mid-tick.
        except Exception as problem:
            earlier, outage = outage, outages.behind(problem)
            if not (outage and earlier):
                logger.exception("Could not keep the tables' clocks")
            connection.close()
            stopping.wait(REST_SECONDS)
