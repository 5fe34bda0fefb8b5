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
    for play in choices if state.setup.calls else ():
        others = tuple(other.seat for other in choices if other.seat != play.seat)
        if play.outcome == "passed" and play.seat > after and others:
            return replace(state, phase="calling", offer=Offer(play.seat, others)), ()
    return dealing.close_round(state)


def respond(state: State, seat: int, move: Call | Decline) -> Change:
    offer = _offer_of(state, move.owner)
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
    lapse = Play(offer.caller, offer.owner, "wrong", fault=say(gettext_noop("Time ran out.")))
    return _end_call(state, offer, lapse)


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
