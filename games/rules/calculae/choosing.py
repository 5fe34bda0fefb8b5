"""The first part of a round: everyone chooses in secret, then all is shown."""

from msgspec.structs import replace

from games.rules.calculae import calling, plays
from games.rules.calculae.events import Change, Event
from games.rules.calculae.moves import Answer, Pass, Steps
from games.rules.calculae.state import Play, State
from games.rules.errors import OutOfTurnError
from games.rules.messages import gettext_noop


def choose(state: State, seat: int, move: Answer | Steps | Pass) -> Change:
    current = state.open_round
    if current.choice_of(seat):
        raise OutOfTurnError(gettext_noop("You have already played this round."))
    if isinstance(move, Pass):
        state = plays.noted(state, Play(seat, seat, "passed"))
    else:
        state = plays.noted(state, plays.judged(current, seat, seat, move))
    if len(state.open_round.plays) < state.setup.seats:
        return state, ()
    return _reveal(state)


def time_out(state: State) -> Change:
    for seat in range(state.setup.seats):
        if not state.open_round.choice_of(seat):
            state = plays.noted(state, Play(seat, seat, "sat_out"))
    return _reveal(state)


def _reveal(state: State) -> Change:
    in_turn = tuple(sorted(state.open_round.plays, key=lambda play: play.seat))
    state = replace(state, round=replace(state.open_round, plays=in_turn))
    events: tuple[Event, ...] = ()
    for play in in_turn:
        state, judged = plays.shown(state, play)
        events += judged
    state, closing = calling.offer_next_hand(state, after=-1)
    return state, events + closing
