"""What one seat may see. Nothing else of a game reaches a browser."""

from typing import Annotated

from msgspec import Struct

from games.rules.calculae.engine import outcome
from games.rules.calculae.state import RETRIES, Cards, Check, Mark, Phase, Play, Round, State
from games.rules.calculae.teaching import HINTS
from games.rules.cards import DECK, ranks_of
from games.rules.expression import Rules, Step, judge
from games.rules.expression.parsing import steps_of
from games.rules.expression.tree import way_of


class SeatView(Struct, frozen=True):
    score: int
    has_chosen: bool
    is_present: Annotated[bool, "False once they have left."]
    is_dealt_in: bool


class OfferView(Struct, frozen=True):
    owner: Annotated[int, "The seat that passed."]
    cards: Cards
    rules: Rules
    caller: Annotated[int | None, "The seat that holds the hand."]
    may_call: bool


class Way(Struct, frozen=True):
    expression: str

    @property
    def steps(self) -> tuple[Step, ...]:
        return steps_of(self.expression)


class Hints(Struct, frozen=True):
    """The hints taken so far: which cards, then which operator, then the first step."""

    left: int
    positions: Annotated[tuple[int, ...], "In the hand."] = ()
    op: str | None = None
    first_step: Step | None = None


class RoundView(Struct, frozen=True):
    """A closed round, so its solution is no longer a secret."""

    number: int
    result: int
    cards: Cards
    play: Play | None
    way: Annotated[Way | None, "The easiest solution. Null if there was none."]
    rules: Rules
    level: int | None
    most_cards: Annotated[int, "A way exists with this many cards."]
    retry: Annotated[Play | None, "The latest unscored try."]
    retry_is_new: Annotated[bool, "It is not a way that this player had already tried."]
    retries_left: int
    later_ways: Annotated[tuple[Play, ...], "Each new way that an unscored try has found."]
    plays: Annotated[tuple[Play, ...], "Every player's choice in turn, then the calls."]
    forfeits: tuple[int, ...]


class View(Struct, frozen=True):
    seat: Annotated[int, "The player's place in `seats`."]
    phase: Phase
    is_classic: bool
    penalty: bool
    round: Annotated[int, "Counted from 1."]
    rounds: Annotated[int | None, "Null at a Classic table, where the length depends on play."]
    result: int | None
    hand: Cards
    rules: Rules
    level: int | None
    outcomes: tuple[Mark, ...]
    solved: Annotated[int, "Rounds made at the first try, with no hint."]
    hints: Hints
    check: Annotated[Check | None, "Asked before the round."]
    seats: tuple[SeatView, ...]
    choice: Annotated[Play | None, "At a table, the player's own in this round."]
    shown: Annotated[tuple[Play, ...], "This round's, while calls are open."]
    offer: Annotated[OfferView | None, "The passed hand that is open."]
    last_round: RoundView | None
    winners: tuple[int, ...]
    was_stopped: Annotated[bool, "Finished early."]

    @property
    def score(self) -> int:
        return self.seats[self.seat].score

    @property
    def finished(self) -> bool:
        return self.phase == "finished"


def view(state: State, seat: int) -> View:
    current, latest = state.round, state.round or state.last_round
    closed, ending = state.last_round, outcome(state)
    return View(
        seat=seat,
        phase=state.phase,
        is_classic=state.setup.is_classic,
        penalty=state.setup.penalty,
        round=latest.number if latest else 0,
        rounds=_length(state),
        result=current.result if current else None,
        hand=state.players[seat].held,
        rules=latest.hand_of(seat).rules if latest else Rules(),
        level=latest.hand_of(seat).level if latest else None,
        outcomes=state.players[seat].outcomes,
        solved=state.players[seat].solved,
        hints=_hints(current, seat) if current and state.setup.hints else Hints(left=0),
        check=current.check if current else None,
        seats=tuple(_seat(state, each) for each in range(len(state.players))),
        choice=current.choice_of(seat) if current else None,
        shown=state.open_round.plays if state.phase == "calling" else (),
        offer=_offer(state, seat),
        last_round=round_view(closed, seat, state.setup.retries) if closed else None,
        winners=ending.winners if ending else (),
        was_stopped=state.was_stopped,
    )


def _seat(state: State, seat: int) -> SeatView:
    player, current = state.players[seat], state.round
    return SeatView(
        score=len(player.score_pile),
        has_chosen=bool(current and current.choice_of(seat)),
        is_present=player.is_present,
        is_dealt_in=bool(current and current.hand_of(seat).cards),
    )


def round_view(closed: Round, seat: int, retries: int = RETRIES) -> RoundView:
    hand = closed.hand_of(seat)
    tried = [way_of(play.steps) for play in (*closed.plays, *closed.retries) if closed.retries]
    return RoundView(
        number=closed.number,
        result=closed.result,
        cards=hand.cards,
        play=closed.choice_of(seat),
        way=Way(hand.way) if hand.way else None,
        rules=hand.rules,
        level=hand.level,
        most_cards=hand.most_cards,
        retry=closed.retries[-1] if closed.retries else None,
        retry_is_new=bool(closed.retries) and tried[-1] not in tried[:-1],
        retries_left=retries - len(closed.retries),
        later_ways=_later_ways(closed) if closed.retries else (),
        plays=closed.plays,
        forfeits=closed.forfeits,
    )


def _later_ways(closed: Round) -> tuple[Play, ...]:
    found: dict[tuple[str, ...], Play] = {}
    for play in (*closed.plays, *closed.retries):
        if play.outcome == "correct":
            found.setdefault(way_of(play.steps), play)
    return tuple(play for play in found.values() if play not in closed.plays)


def _hints(current: Round, seat: int) -> Hints:
    hand, taken = current.hand_of(seat), current.hints
    if not taken or hand.way is None:
        return Hints(left=HINTS)
    way = judge(hand.way, ranks_of(hand.cards), current.result, hand.rules)
    return Hints(
        left=HINTS - taken,
        positions=tuple(sorted(way.positions)),
        op=way.steps[0].op if taken >= 2 else None,
        first_step=way.steps[0] if taken >= 3 else None,
    )


def _length(state: State) -> int | None:
    setup = state.setup
    if setup.is_classic and setup.is_solitaire:
        return len(DECK) // setup.hand_size
    return setup.rounds


def _offer(state: State, seat: int) -> OfferView | None:
    if state.offer is None:
        return None
    offer, hand = state.offer, state.open_round.hands[state.offer.owner]
    may_call = seat in offer.waiting and offer.caller is None
    return OfferView(offer.owner, hand.cards, hand.rules, offer.caller, may_call)
