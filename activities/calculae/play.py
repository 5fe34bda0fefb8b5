"""Make a move. It and all that follows from it are one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from django.utils import timezone

from activities.calculae import dealing, evidence, hand_of_the_day, player_view, winnings
from activities.calculae.ladder import climbing
from activities.calculae.names import Mode
from activities.calculae.player_view import GameView
from activities.calculae.tables import hosting
from classroom.models import Seat
from classroom.services import play, records
from db import rows
from games.rules.calculae import moves, negatives
from games.rules.calculae.moves import Event, PlayerMove
from games.rules.calculae.state import State
from games.rules.calculae.views import View
from games.rules.errors import OutOfTurnError, RefusedError
from games.rules.messages import gettext_noop
from games.stores import OpenCalculae, calculae_games

_PLAIN_OUTCOMES = {moves.Hint: "hint", moves.Call: "called", moves.Decline: "declined"}
_AFTER_A_MOVE = {
    Mode.LADDER.value: climbing.note_any_win,
    Mode.DAILY_HAND.value: hand_of_the_day.note_any_way,
}


@dataclass(frozen=True, slots=True)
class Reply:
    outcome: Annotated[str, "`correct`, `wrong`, `passed`, `hint`, `called` or `declined`."]
    game: GameView


def make_move(seat: Seat, move: PlayerMove, key: str, now: datetime | None = None) -> Reply:
    """Make the move, or repeat the reply if this key has made it already.

    Raises RefusedError or OutOfTurnError.
    """
    try:
        return _make_move(seat, move, key, now or timezone.now())
    except RefusedError as refusal:
        if negatives.are_in_message(refusal.message) and player_view.is_at_an_early_level(seat):
            raise RefusedError(gettext_noop("Use the numbers on your cards.")) from refusal
        raise


def _make_move(seat: Seat, move: PlayerMove, key: str, now: datetime) -> Reply:
    with play.moving(seat):
        table = hosting.locked(seat.table_id) if seat.table_id else None
        with calculae_games.opened(seat.game_id, now) as game:
            settled_at = game.settled_by(seat.number, move, key)
            if settled_at is None:
                play.check_play_is_open(seat, now)
                if seat.shared_hand and seat.shared_hand.shown_at:
                    raise OutOfTurnError(gettext_noop("That round is over."))
                if table:
                    table.session = seat.session
                    hosting.play(table, game, seat.number, move, key, now)
                else:
                    carry_on(seat, game, game.make(seat.number, move, key), now)
                    play.share_score(seat, cards_won(game.state))
                if note := _AFTER_A_MOVE.get(seat.mode):
                    note(seat, game.state, now)
    state = game.state_at(settled_at)
    shown = player_view.of_state(seat, state, settled_at or game.row.move_count)
    return Reply(_outcome_of(move, shown.view), shown)


def carry_on(seat: Seat, game: OpenCalculae, events: Sequence[Event], now: datetime) -> None:
    """In solitaire: keep what the move showed, then deal the next round or end the game."""
    with records.learner_at(seat) as learner:
        winnings.pay(learner, events, now)
        evidence.keep(learner, events, now)
        if game.state.phase == "dealing":
            game.make(None, dealing.next_deal(seat, learner, game.state))
    if seat.final_score is None and game.state.phase == "finished":
        seat.final_score = cards_won(game.state)
        rows.update(seat, ["final_score"])
        player = game.state.players[0]
        play.finish(seat, player.solved, len(player.outcomes), now)


def cards_won(state: State) -> int:
    return len(state.players[0].score_pile)


def _outcome_of(move: PlayerMove, view: View) -> str:
    if plain := _PLAIN_OUTCOMES.get(type(move)):
        return plain
    if isinstance(move, moves.CheckAnswer):
        return "correct" if view.check and view.check.is_right else "wrong"
    closed = view.last_round if view.last_round and view.last_round.number == move.round else None
    if isinstance(move, moves.Retry):
        assert closed is not None
        assert closed.retry is not None
        return closed.retry.outcome
    owner = move.owner if isinstance(move, moves.Answer | moves.Steps) else None
    hand = view.seat if owner is None else owner
    plays = closed.plays if closed else (*view.shown, view.choice)
    return next(p.outcome for p in plays if p and (p.seat, p.owner) == (view.seat, hand))
