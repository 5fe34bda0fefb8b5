"""Solitaire's aids: hints, check questions and second tries. None of them moves a card."""

from typing import Final

from msgspec.structs import replace

from games.rules.calculae import rounds
from games.rules.calculae.moves import Answer, Change, CheckAnswer, Checked, Retried, Retry, Steps
from games.rules.calculae.state import Check, State
from games.rules.errors import OutOfTurnError, RefusedError
from games.rules.messages import gettext_noop

HINTS: Final = 3


def hint(state: State) -> Change:
    current = state.open_round
    if not state.setup.hints or not state.setup.is_solitaire or current.hands[0].way is None:
        raise RefusedError(gettext_noop("There are no hints in this game."))
    if current.hints == HINTS:
        raise RefusedError(gettext_noop("You have had all the hints."))
    # A hint may show the very fact that an open check question asks, so the question lapses.
    check = current.check if current.check and current.check.is_answered else None
    # "Which cards" says nothing when the rules demand them all.
    is_idle = not current.hints and current.hands[0].rules.min_cards == state.setup.hand_size
    taken = current.hints + 1 + is_idle
    return replace(state, round=replace(current, hints=taken, check=check)), ()


def answer_check(state: State, move: CheckAnswer) -> Change:
    current = state.open_round
    if current.check is None or current.check.is_answered:
        raise OutOfTurnError(gettext_noop("There is no question to answer."))
    check = Check(current.check.question, is_answered=True, value=move.value)
    return replace(state, round=replace(current, check=check)), (Checked(current.number, check),)


def retry(state: State, move: Retry) -> Change:
    last = state.last_round
    if last is None or last.number != move.round or not state.setup.is_solitaire:
        raise OutOfTurnError(gettext_noop("Only the round just played can be tried again."))
    if len(last.retries) == state.setup.retries:
        raise OutOfTurnError(gettext_noop("That is enough tries. On to the next round!"))
    text = move.expression
    steps = Steps(move.round, move.steps, from_hand=move.from_hand)
    answer = steps if text is None else Answer(move.round, text)
    play = rounds.judged(last, 0, 0, answer)
    state = replace(state, last_round=replace(last, retries=(*last.retries, play)))
    # A second try is told the true value of a step, which could give an open question away.
    current = state.round
    check = current.check if current else None
    if current and check and not check.is_answered and check.question.is_told_by(play.steps):
        state = replace(state, round=replace(current, check=None))
    return state, (Retried(last.number, last.result, last.hands[0], play),)
