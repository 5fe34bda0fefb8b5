"""A game of Calculae, round by round, as one student played it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Literal

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from activities.calculae.player_view import seated_at
from classroom import signs
from classroom.models import Seat
from classroom.reports.parts import part_of
from classroom.reports.replays import Replay
from games.rules.calculae.state import Cards, Mark, Play, Round
from games.rules.expression import Step
from games.rules.expression.tree import show_number
from games.stores import calculae_games

Kind = Literal["check", "hint", "step", "answer", "pass", "sat_out", "call", "retry", "other"]


@dataclass(frozen=True, slots=True)
class Moment:
    kind: Kind
    text: str
    correct: bool | None = None
    note: str = ""
    step: Step | None = None
    hand: Annotated[Cards | None, "Play goes on from these cards, all unused."] = None
    from_hand: Annotated[tuple[int, ...], "Which operands, of 0 and 1, are surely cards."] = ()


@dataclass(frozen=True, slots=True)
class ReplayedRound:
    round: int
    result: int
    hand: Cards
    outcome: Annotated[Mark | None, "Null while it is open."]
    way: str | None
    moves: list[Moment]


@part_of(Replay)
@dataclass(frozen=True, slots=True)
class Rounds:
    rounds: Annotated[list[ReplayedRound], "Of Calculae."] = field(default_factory=list)


def of_seat(seat: Seat) -> Rounds:
    """Of a round that is still open, only its check question."""
    closed: dict[int, Round] = {}
    for state, _events in calculae_games.history(seat.game):
        if state.last_round:
            closed[state.last_round.number] = state.last_round  # A second try adds to it.
    names = {number: name for number, (name, *_rest) in seated_at(seat.game_id).items()}
    rounds = [
        _replayed(each, seat.number, names)
        for each in closed.values()
        if each.hand_of(seat.number).cards
    ]
    if (current := state.round) and (check := list(_check(current))):
        cards = current.hand_of(seat.number).cards
        rounds.append(ReplayedRound(current.number, current.result, cards, None, None, check))
    return Rounds(rounds)


def _replayed(closed: Round, seat: int, names: dict[int, str]) -> ReplayedRound:
    hand, own = closed.hand_of(seat), closed.choice_of(seat)
    moves = [*_check(closed), *(_answer(own, hand.way is not None) if own else ())]
    for play in (play for play in closed.plays if play is not own):
        if play.seat == seat:
            text = _("Called “Calculae!” on a passed hand")
            moves += [Moment("call", text, hand=closed.hands[play.owner].cards), *_answer(play)]
        else:
            moves.append(_neighbours(play, names.get(play.seat) or _("Another player")))
    for play in closed.retries:
        moves += [Moment("retry", _("Tried again, for no score"), hand=hand.cards), *_answer(play)]
    outcome = own.mark if own else "sat_out"
    return ReplayedRound(closed.number, closed.result, hand.cards, outcome, hand.way, moves)


def _check(played: Round) -> Iterator[Moment]:
    if (check := played.check) and check.is_answered:
        value = "?" if check.value is None else show_number(check.value)
        step = signs.show_sum(f"{check.question} = {value}")
        text = _("Check question: %(step)s") % {"step": step}
        truth = _really(check.question.true_value)
        yield Moment("check", text, check.is_right, "" if check.is_right else truth)


def _answer(play: Play, has_a_way: bool = True) -> Iterator[Moment]:
    if play.hints:
        text = ngettext("Took %(count)s hint", "Took %(count)s hints", play.hints)
        yield Moment("hint", text % {"count": play.hints})
    if play.outcome == "passed":
        note = _("There was a way.") if has_a_way else _("Rightly: there was no way.")
        yield Moment("pass", _("Passed"), note=note)
        return
    if play.method is None:
        yield Moment("sat_out", _("Gave no answer"))
        return
    for at, step in enumerate(play.steps if play.method == "steps" else ()):
        note = "" if step.is_right else _really(step.true_value)
        cards = tuple(side for side in (0, 1) if 2 * at + side in play.from_hand)
        yield Moment("step", signs.show_sum(step), step.is_right, note, step, from_hand=cards)
    text = _("Handed in") if play.method == "steps" else _("Handed in %(answer)s")
    won = ngettext("Won %(count)s card.", "Won %(count)s cards.", len(play.scored))
    note = signs.show_message(play.fault) if play.fault else won % {"count": len(play.scored)}
    text %= {"answer": signs.show_sum(play.written)}
    yield Moment("answer", text, play.outcome == "correct", note)


def _neighbours(play: Play, name: str) -> Moment:
    values = {"name": name, "answer": signs.show_sum(play.written)}
    if play.outcome == "passed":
        return Moment("other", _("%(name)s passed") % values)
    if play.method is None:
        return Moment("other", _("%(name)s gave no answer") % values)
    text = _("%(name)s, with their own cards: %(answer)s")
    if play.is_call:
        text = _("%(name)s, on a passed hand: %(answer)s")
    return Moment("other", text % values, play.outcome == "correct")


def _really(value: Fraction | None) -> str:
    if value is None:
        return _("We cannot divide by 0.")
    return _("It is %(value)s.") % {"value": show_number(value)}
