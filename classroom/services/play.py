"""Make a move. It and all that follows from it are one transaction."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from classroom.models import Participant, Seat
from classroom.reports import sights
from classroom.reports.sights import Sight
from classroom.services import solitaire
from classroom.services.tables import hosting
from games import store
from games.prepared import one, prepared
from games.rules.calculae.moves import (
    Answer,
    Call,
    CheckAnswer,
    Decline,
    Hint,
    PlayerMove,
    Retry,
    Steps,
)
from games.rules.calculae.views import View
from games.rules.errors import OutOfTurnError
from games.rules.messages import gettext_noop
from games.transactions import writing

_PLAIN_OUTCOMES = {Hint: "hint", Call: "called", Decline: "declined"}


class PausedError(OutOfTurnError):
    def __init__(self) -> None:
        super().__init__(gettext_noop("Your teacher has paused the game."))


@dataclass(frozen=True, slots=True)
class Reply:
    outcome: str
    game: Sight


def make_move(seat: Seat, move: PlayerMove, key: str, now: datetime | None = None) -> Reply:
    """Make the move, or repeat the reply if this key has made it already.

    Raises RefusedError or OutOfTurnError.
    """
    now = now or timezone.now()
    with writing():
        table = hosting.locked(seat.table_id) if seat.table_id else None
        with store.opened(seat.game_id, now) as game:
            settled_at = game.settled_by(seat.number, move, key)
            if settled_at is None:
                _check_play_is_open(seat)
                if table:
                    table.session = seat.session
                    hosting.play(table, game, seat.number, move, key, now)
                else:
                    solitaire.play(seat, game, move, key, now)
    state = game.state if settled_at is None else store.replayed(game.row, settled_at)
    sight = sights.of_state(seat, state, settled_at or game.row.move_count)
    return Reply(_outcome_of(move, sight.view), sight)


def _check_play_is_open(seat: Seat) -> None:
    if seat.student_id and seat.assignment and seat.assignment.archived_at:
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


def _outcome_of(move: PlayerMove, view: View) -> str:
    if plain := _PLAIN_OUTCOMES.get(type(move)):
        return plain
    if isinstance(move, CheckAnswer):
        return "correct" if view.check and view.check.is_right else "wrong"
    closed = view.last_round if view.last_round and view.last_round.number == move.round else None
    if isinstance(move, Retry):
        assert closed is not None
        assert closed.retry is not None
        return closed.retry.outcome
    owner = move.owner if isinstance(move, Answer | Steps) else None
    hand = view.seat if owner is None else owner
    plays = closed.plays if closed else (*view.shown, view.choice)
    return next(p.outcome for p in plays if p and (p.seat, p.owner) == (view.seat, hand))
