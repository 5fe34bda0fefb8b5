"""Start a game, apply a move, and say how it ended."""

from collections.abc import Iterable
from typing import Final

from msgspec import Struct

from games.rules.calculae import calling, choosing, dealing, seating, teaching
from games.rules.calculae.events import Change
from games.rules.calculae.moves import (
    Answer,
    Call,
    CheckAnswer,
    Deal,
    DealerMove,
    Decline,
    Hint,
    Join,
    Leave,
    Move,
    Pass,
    Retry,
    Steps,
    Stop,
)
from games.rules.calculae.state import CLASSIC_RESULTS, Player, Setup, State
from games.rules.cards import DECK
from games.rules.errors import OutOfTurnError
from games.rules.messages import gettext_noop

VERSION: Final = 1


class Ending(Struct, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[int, ...]  # A tie is a shared win.


def start(setup: Setup) -> State:
    players = (Player(),) * setup.seats
    if setup.is_classic:
        return State(setup, players, draw_pile=DECK, result_pile=CLASSIC_RESULTS)
    return State(setup, players)


def apply(state: State, seat: int | None, move: Move) -> Change:
    """The state after a move, and what it caused. The dealer's seat is None.

    Raises RefusedError or OutOfTurnError.
    """
    if isinstance(move, Retry):
        return teaching.retry(state, move)
    if state.phase == "finished":
        raise OutOfTurnError(gettext_noop("This game is over."))
    if move.round <= state.rounds_played:
        raise OutOfTurnError(gettext_noop("That round is over."))
    is_timely = isinstance(move, Join | Leave | Stop) or (not state.round) == isinstance(move, Deal)
    if move.round > state.this_round or not is_timely:
        raise OutOfTurnError(gettext_noop("It is not time for that yet."))
    if isinstance(move, DealerMove):
        if seat is not None:
            raise ValueError("only the dealer deals, seats players and keeps time")
        return _apply_dealer_move(state, move)
    if seat is None or seat not in range(len(state.players)):
        raise ValueError(f"there is no seat {seat}")
    if seat not in state.present:
        raise OutOfTurnError(gettext_noop("You have left this table."))
    return _apply_player_move(state, seat, move)


def _apply_dealer_move(state: State, move: DealerMove) -> Change:
    if isinstance(move, Deal):
        return dealing.open_round(state, move), ()
    if isinstance(move, Join):
        return seating.join(state, move.seat)
    if isinstance(move, Leave):
        return seating.leave(state, move.seat)
    if isinstance(move, Stop):
        return seating.stop(state)
    return choosing.time_out(state) if state.phase == "choosing" else calling.time_out(state)


def _apply_player_move(
    state: State, seat: int, move: Answer | Steps | Pass | Call | Decline | Hint | CheckAnswer
) -> Change:
    if isinstance(move, Hint):
        return teaching.hint(state)
    if isinstance(move, CheckAnswer):
        return teaching.answer_check(state, move)
    if isinstance(move, Call | Decline):
        return calling.respond(state, seat, move)
    if isinstance(move, Answer | Steps) and move.owner is not None:
        return calling.answer(state, seat, move.owner, move)
    return choosing.choose(state, seat, move)


def replay(setup: Setup, log: Iterable[tuple[int | None, Move]]) -> State:
    state = start(setup)
    for seat, move in log:
        state, _ = apply(state, seat, move)
    return state


def outcome(state: State) -> Ending | None:
    """None until the game is over."""
    if state.phase != "finished":
        return None
    scores = tuple(len(player.score_pile) for player in state.players)
    best = max((scores[seat] for seat in state.present), default=0)
    return Ending(scores, tuple(seat for seat in state.present if scores[seat] == best))
