"""Who has yet to play a game, and so is shown its guided round. Nothing is stored for this."""

from django.db.models import Exists, OuterRef, Q

from classroom.models import Seat
from games.models import Move


def is_newcomer(seat: Seat) -> bool:
    """Whether this is a child who has made no move in any game of the seat's activity.

    Live sessions do not count, since no guide starts in one.
    """
    if seat.student_id is None:
        return False
    own_moves = Move.objects.filter(game=OuterRef("game"), seat=OuterRef("number"))
    seats = Seat.objects.filter(student=seat.student_id, mode__in=seat.activity.modes)
    # Outside a session they are a game's only person, and it is packed only if a person moved.
    has_moved = Q(game__packed__isnull=False) | Exists(own_moves)
    return not seats.filter(has_moved, session=None).exists()
