"""Who has yet to play a game, and so is shown its guided round. Nothing is stored for this."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from classroom.models import Seat
from db.prepared import prepared
from games.models import Move


def is_newcomer(seat: Seat) -> bool:
    """Whether this is a child who has made no move in any game of the seat's activity.

    Live sessions do not count, since no guide starts in one.
    """
    if seat.student_id is None:
        return False
    modes = dict.fromkeys([seat.mode, *seat.activity.modes])  # The likeliest first.
    return not any(_played(seat.student_id, str(mode)) for mode in modes)


@prepared
def _played(student: UUID, mode: str) -> QuerySet[Seat, tuple[int]]:
    own_moves = Move.objects.filter(game=OuterRef("game"), seat=OuterRef("number"))
    seats = Seat.objects.filter(student=student, mode=mode, session=None)
    # Outside a session they are a game's only person, and it is packed only if a person moved.
    return seats.filter(Q(game__packed__isnull=False) | Exists(own_moves)).values_list("id")[:1]
