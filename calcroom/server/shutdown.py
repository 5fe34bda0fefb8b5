"""Stop in good time, whatever is stuck."""

import logging
import os
import threading
from typing import Final

from classroom import offload

LAST_MOMENT: Final = 2  # Seconds.

logger = logging.getLogger(__name__)


def soon() -> None:
    """Python waits at exit for each request's thread, and one may be waiting for the database."""
    timer = threading.Timer(LAST_MOMENT, _now)
    timer.daemon = True
    timer.start()


def _now() -> None:
    logger.warning("Stopped without waiting for the last requests. They were not answered.")
    offload.stop()
    os._exit(0)  # The database undoes a transaction that is cut off.
