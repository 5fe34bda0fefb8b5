"""Make a move. It and all that follows from it are one transaction."""

from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from activities.calculae import player_view, solitaire
from activities.calculae.player_view import Sight
from activities.calculae.tables import hosting
from classroom.models import Seat
from classroom.services.permission import check_play_is_open
from db.transactions import writing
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
from games.stores import calculae_games

_PLAIN_OUTCOMES = {Hint: "hint", Call: "called", Decline: "declined"}


@dataclass(frozen=True, slots=True)
class Reply:
    outcome: str
    game: Sight


def make_move(seat: Seat, move: PlayerMove, key: str, now: datetime | None = None) -> Reply:
    """Make the move, or repeat the reply if this key has made it already.

    Raises RefusedError or OutOfTurnError.
    """
    now = now or timezone.now()
    with writing() if seat.table_id else nullcontext():  # A table is locked before its game.
        table = hosting.locked(seat.table_id) if seat.table_id else None
        with calculae_games.opened(seat.game_id, now) as game:
            settled_at = game.settled_by(seat.number, move, key)
            if settled_at is None:
                check_play_is_open(seat)
                if table:
                    table.session = seat.session
                    hosting.play(table, game, seat.number, move, key, now)
                else:
                    solitaire.play(seat, game, move, key, now)
    state = game.state_at(settled_at)
    sight = player_view.of_state(seat, state, settled_at or game.row.move_count)
    return Reply(_outcome_of(move, sight.view), sight)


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
