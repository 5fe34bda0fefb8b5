"""Whether a teacher has stopped the play that a seat belongs to."""

from uuid import UUID

from django.db.models import QuerySet

from classroom.models import Participant, Seat
from db.prepared import one, prepared
from games.rules.errors import OutOfTurnError
from games.rules.messages import gettext_noop


class PausedError(OutOfTurnError):
    def __init__(self) -> None:
        super().__init__(gettext_noop("Your teacher has paused the game."))


def check_play_is_open(seat: Seat) -> None:
    drill = seat.assignment
    if seat.student_id and drill and (drill.archived_at or seat.classroom.archived_at):
        raise OutOfTurnError(gettext_noop("Your teacher has put this drill away."))
    if seat.session_id is None:
        return
    participant = one(_participants(seat.session_id, seat.student_id))
    seat.session = participant.session
    if participant.session.ended_at:
        raise OutOfTurnError(gettext_noop("This session is over."))
    if participant.is_removed:
        raise OutOfTurnError(gettext_noop("You are not in this session now."))
    if participant.session.paused_at:
        raise PausedError
    if seat.shared_hand and seat.shared_hand.shown_at:
        raise OutOfTurnError(gettext_noop("That round is over."))


@prepared
def _participants(session: UUID, student: UUID | None) -> QuerySet[Participant]:
    return Participant.objects.filter(session=session, student=student).select_related("session")
