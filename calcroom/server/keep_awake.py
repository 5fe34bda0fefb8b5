"""Keep a Windows laptop from sleeping while a class is using it, and at no other time."""

import ctypes
import logging
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Final

from django.db import DatabaseError, connection
from django.db.models import Q
from django.utils import timezone

from classroom.models import Seat, Session
from games.models import Game, Move

LOOK_SECONDS: Final = 15
LATEST_SEATS: Final = 200
QUIET_AFTER: Final = timedelta(minutes=15)

# Flags of SetThreadExecutionState. Many laptops go to sleep when their screen turns off.
UNTIL_CHANGED: Final = 0x8000_0000
SYSTEM_AND_SCREEN: Final = 0x1 | 0x2

logger = logging.getLogger(__name__)


@contextmanager
def running() -> Iterator[None]:
    stopping = threading.Event()
    if sys.platform == "win32":
        arguments = [ctypes.windll.kernel32.SetThreadExecutionState, stopping]
        threading.Thread(target=watch, args=arguments, name="awake", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()


def watch(set_state: Callable[[int], object], stopping: threading.Event) -> None:
    """Windows drops the request when this thread ends."""
    while not stopping.wait(LOOK_SECONDS):
        try:
            set_state(UNTIL_CHANGED | SYSTEM_AND_SCREEN * is_in_use(timezone.now()))
        except DatabaseError:
            logger.exception("Could not tell whether a class is playing")
            connection.close()


def is_in_use(now: datetime) -> bool:
    """A session that everyone has left does not count, nor do robots playing on."""
    lately = now - QUIET_AFTER, now + QUIET_AFTER  # The clock may have been set back.
    attended = Q(created_at__range=lately) | Q(participants__seen_at__range=lately)
    by_people = Move.objects.exclude(key="").order_by("-id")
    moved_at = by_people.values_list("made_at", flat=True)[:1]
    latest = Seat.objects.order_by("-id").values("game")[:LATEST_SEATS]
    packed = Game.objects.filter(id__in=latest, packed__isnull=False)  # Their moves are not rows.
    moments = (*moved_at, *packed.values_list("finished_at", flat=True))
    is_playing = any(at and abs(now - at) <= QUIET_AFTER for at in moments)
    return is_playing or Session.objects.filter(attended, ended_at=None).exists()
