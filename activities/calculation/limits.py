"""How many puzzles one child may start. Each is stored, and may need a new deal to be graded."""

from datetime import timedelta
from typing import Final
from uuid import UUID

from django.utils import timezone

from activities.calculation.names import PUZZLE
from classroom.models import Seat
from games.rules.errors import RefusedError
from games.rules.messages import gettext_noop

MOST_IN_AN_HOUR: Final = 60  # Assigned puzzles are neither counted nor refused.

_HOUR: Final = timedelta(hours=1)


def check_may_start(student: UUID) -> None:
    """Raises RefusedError."""
    own = Seat.objects.filter(student=student, mode=PUZZLE, assignment=None).order_by("-id")
    starts = own.values_list("game__started_at", flat=True)
    for started_at in starts[MOST_IN_AN_HOUR - 1 : MOST_IN_AN_HOUR]:
        if timedelta(0) <= timezone.now() - started_at < _HOUR:  # The clock may have been set back.
            raise RefusedError(
                gettext_noop("You have started %(count)s puzzles in an hour. Try a new one later."),
                count=MOST_IN_AN_HOUR,
            )
