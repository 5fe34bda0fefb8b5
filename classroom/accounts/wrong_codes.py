"""Slow the guessing of class codes, when the guesser may share a school's one address.

Someone who is out of guesses must get the same answer for a right code as for a wrong one, or they
would just carry on. The exception is a class that is expected on their network.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from classroom import locks
from classroom.accounts import credentials, visitors
from classroom.models import Classroom, WrongCodes
from db.prepared import prepared
from db.transactions import writing

BURST: Final = 50
EVERY: Final = timedelta(seconds=5)
KEPT_FOR: Final = timedelta(hours=24)


def try_code(request: HttpRequest, found: Classroom | None) -> float:
    """Count a try at a code. Gives the seconds to wait, or 0 if they may learn how it went."""
    guesser, now = visitors.mark_on(request) or _network(request), timezone.now()
    for count in _count_of(guesser):
        wait = (count.forgiven_at - now - (BURST - 1) * EVERY).total_seconds()
        if wait > 0 and not (found and str(found.id) in count.expected):
            return wait
    if found:
        expect(request, found.id)
    else:
        with _changing(guesser) as count:
            count.forgiven_at = max(count.forgiven_at, now) + EVERY
    return 0


def expect(request: HttpRequest, classroom: UUID) -> None:
    """Its teacher, or someone with its code, is on this network. Noted if a guesser may be too."""
    network = _network(request)
    if any(str(classroom) not in count.expected for count in _count_of(network)):
        with _changing(network) as count:
            count.expected = sorted({*count.expected, str(classroom)})


def sweep(now: datetime) -> None:
    with writing():
        WrongCodes.objects.filter(forgiven_at__lt=now - KEPT_FOR).delete()


def _network(request: HttpRequest) -> str:
    return credentials.derived("network", visitors.network_of(request))[:20]


@prepared
def _count_of(guesser: str) -> QuerySet[WrongCodes]:
    return WrongCodes.objects.filter(guesser=guesser)


@contextmanager
def _changing(guesser: str) -> Iterator[WrongCodes]:
    with writing():
        locks.guesses(guesser)
        count = next(iter(_count_of(guesser)), WrongCodes(guesser, timezone.now()))
        yield count
        count.save()
