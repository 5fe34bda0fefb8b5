"""The first part of a round: everyone chooses in secret, then all is shown."""

from collections.abc import Iterable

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
    if seat not in current.yet_to_choose:
        raise OutOfTurnError(gettext_noop("You join in at the next round."))
    if isinstance(move, Pass):
        state = plays.noted(state, Play(seat, seat, "passed"))
    else:
        state = plays.noted(state, plays.judged(current, seat, seat, move))
    return _reveal_when_ready(state)


def sit_out(state: State, seats: Iterable[int]) -> Change:
    for seat in seats:
        state = plays.noted(state, Play(seat, seat, "sat_out"))
    return _reveal_when_ready(state)


def time_out(state: State) -> Change:
    return sit_out(state, state.open_round.yet_to_choose)


def _reveal_when_ready(state: State) -> Change:
    if state.open_round.yet_to_choose:
        return state, ()
    in_turn = tuple(sorted(state.open_round.plays, key=lambda play: play.seat))
    state = replace(state, round=replace(state.open_round, plays=in_turn))
    events: tuple[Event, ...] = ()
    for play in in_turn:
        state, judged = plays.shown(state, play)
        events += judged
    state, closing = calling.offer_next_hand(state, after=-1)
    return state, events + closing
