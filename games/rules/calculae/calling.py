"""The second part of a round: each passed hand is offered to the other players."""

from msgspec.structs import replace

from games.rules.calculae import dealing, plays
from games.rules.calculae.events import Change
from games.rules.calculae.moves import Answer, Call, Decline, Steps
from games.rules.calculae.state import Offer, Play, State
from games.rules.errors import OutOfTurnError
from games.rules.messages import gettext_noop, say


def offer_next_hand(state: State, after: int) -> Change:
    """Offer the first passed hand after that seat, or close the round."""
    choices = [play for play in state.open_round.plays if not play.is_call]
    playing = [p.seat for p in choices if p.outcome != "sat_out" and p.seat in state.present]
    for play in choices if state.setup.calls else ():
        others = tuple(seat for seat in playing if seat != play.seat)
        if play.outcome == "passed" and play.seat > after and others:
            return replace(state, phase="calling", offer=Offer(play.seat, others)), ()
    return dealing.close_round(state)


def respond(state: State, seat: int, move: Call | Decline) -> Change:
    offer = _offer_of(state, move.owner)
    if isinstance(move, Decline) and seat == offer.caller:
        return _fail_call(state, offer, seat, gettext_noop("No way was found."))
    if seat not in offer.waiting:
        raise OutOfTurnError(gettext_noop("You cannot call this hand."))
    if isinstance(move, Call) and offer.caller is not None:
        raise OutOfTurnError(gettext_noop("Someone else called first."))
    waiting = tuple(other for other in offer.waiting if other != seat)
    caller = seat if isinstance(move, Call) else offer.caller
    return _carry_on(state, Offer(offer.owner, waiting, caller))


def answer(state: State, seat: int, owner: int, move: Answer | Steps) -> Change:
    offer = _offer_of(state, owner)
    if offer.caller != seat:
        raise OutOfTurnError(gettext_noop("Call “Calculae!” first."))
    return _end_call(state, offer, plays.judged(state.open_round, seat, owner, move))


def time_out(state: State) -> Change:
    offer = state.offer
    assert offer is not None
    if offer.caller is None:
        return offer_next_hand(state, after=offer.owner)
    return _fail_call(state, offer, offer.caller, gettext_noop("Time ran out."))


def withdraw(state: State, seat: int) -> Change:
    """Take a leaving player out of the offer. A call that they hold ends with no penalty."""
    offer = state.offer
    assert offer is not None
    waiting = tuple(other for other in offer.waiting if other != seat)
    caller = None if offer.caller == seat else offer.caller
    return _carry_on(state, Offer(offer.owner, waiting, caller))


def _fail_call(state: State, offer: Offer, caller: int, reason: str) -> Change:
    return _end_call(state, offer, Play(caller, offer.owner, "wrong", fault=say(reason)))


def _offer_of(state: State, owner: int) -> Offer:
    if state.offer is None or state.offer.owner != owner:
        raise OutOfTurnError(gettext_noop("That hand is not open."))
    return state.offer


def _end_call(state: State, offer: Offer, play: Play) -> Change:
    state, judged = plays.shown(plays.noted(state, play), play)
    waiting = () if play.outcome == "correct" else offer.waiting
    state, closing = _carry_on(state, Offer(offer.owner, waiting))
    return state, judged + closing


def _carry_on(state: State, offer: Offer) -> Change:
    if offer.waiting or offer.caller is not None:
        return replace(state, offer=offer), ()
    return offer_next_hand(state, after=offer.owner)
