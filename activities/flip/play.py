"""Take a few answers. They and all that follows from them are one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from random import Random
from typing import Final

from django.utils import timezone

from activities.flip import dealing, names, placement, player_view
from activities.flip.models import Placement
from activities.flip.player_view import FlipView
from activities.flip.settings import FlipSettings
from classroom.models import Attempt, Seat
from classroom.services import ledger, levels, play, records
from classroom.services.records import Learner
from classroom.skill import guessing
from classroom.skill.evidence import Kind, Observation
from db import rows
from games.rules import flip
from games.rules.expression import Question
from games.rules.expression.tree import SIGNS
from games.store import OpenGame
from games.stores import flip_games

OpenFlip = OpenGame[flip.State, flip.Move, flip.Turn]

JUDGED_AFTER: Final = 10  # Answers.
BEYOND_LUCK: Final = 0.25  # The share of them right.

rng = Random()


@dataclass(frozen=True, slots=True)
class FlipReply:
    game: FlipView


def make_move(seat: Seat, move: flip.Recall, key: str, now: datetime | None = None) -> FlipReply:
    """Make the move, or repeat the reply if this key has made it already.

    Raises RefusedError or OutOfTurnError.
    """
    now = now or timezone.now()
    with play.moving(seat), flip_games.opened(seat.game_id, now) as game:
        settled_at = game.settled_by(seat.number, move, key)
        if settled_at is None:
            play.check_play_is_open(seat, now)
            carry_on(seat, game, game.make(seat.number, move, key), now)
            play.share_score(seat, game.state.score)
    state = game.state_at(settled_at)
    return FlipReply(player_view.of_state(seat, state, settled_at or game.row.move_count))


def carry_on(seat: Seat, game: OpenFlip, turns: Sequence[flip.Turn], now: datetime) -> None:
    """Keep what the answers showed, then deal more questions or end the game."""
    with records.learner_at(seat) as learner:
        guesses: set[int] = set()
        for number, turn in enumerate(turns, len(game.state.turns) - len(turns) + 1):
            attempt = _attempt(number, turn)
            records.keep(learner, attempt, [_observation(turn)], now)
            guesses.update(range(number, number - guessing.guesses_shown_by(attempt.haste), -1))
        if guesses:
            game.make(None, flip.MarkGuesses(tuple(sorted(guesses))))
        if game.state.is_over:
            _place(learner, game.state, now)
        elif questions := dealing.more_questions(game.state, _wanted(learner, now), rng):
            game.make(None, flip.Deal(questions))
    ledger.pay(seat, _cards_to_keep(game.state), now)
    if game.state.is_over:
        seat.final_score = game.state.score
        rows.update(seat, ["final_score"])
        play.finish(seat, game.state.score, len(game.state.turns), now)


def _cards_to_keep(state: flip.State) -> int:
    """A very quick right answer may be luck, so it is paid once the game is seen to be honest."""
    answered, guessed = len(state.turns), sum(turn.is_guess for turn in state.turns)
    is_honest = 2 * guessed < answered and state.score >= BEYOND_LUCK * answered
    if is_honest and (state.is_over or answered >= JUDGED_AFTER):
        return state.score
    return sum(turn.is_right and turn.ms >= guessing.FOR_A_FACT.at_most for turn in state.turns)


def _wanted(learner: Learner, now: datetime) -> dealing.Wanted:
    seat = learner.seat
    # A free game has no settings, and a new seat would spend a query on finding that out.
    chosen = {} if seat.mode == names.FREE else seat.settings
    focus = FlipSettings.read(chosen).deal_focus
    today = now.astimezone(seat.classroom.zone).toordinal()
    return dealing.Wanted(learner.profile.mastery, learner.level, learner.highest, today, focus)


def _attempt(number: int, turn: flip.Turn) -> Attempt:
    asked = turn.question
    left, right, value = asked.cards_with("?" if turn.value is None else turn.value).values()
    return rows.new(
        Attempt,
        round=number,
        kind=Attempt.Kind.FACT,
        outcome=Attempt.Outcome.CORRECT if turn.is_right else Attempt.Outcome.WRONG,
        hand=[],
        result=asked.value,
        written=f"{left} {SIGNS[asked.op]} {right} = {value}",
        ms=turn.ms,
    )


def _observation(turn: flip.Turn) -> Observation:
    """A wrong missing card shows that the fact is not known, but gives no value for it."""
    asked = turn.question
    value = turn.value if asked.hidden == "value" else asked.value if turn.is_right else None
    question = Question(Fraction(asked.left), asked.op, Fraction(asked.right))
    return Observation(Kind.FACT, question, None if value is None else Fraction(value))


def _place(learner: Learner, state: flip.State, now: datetime) -> None:
    seat, student, mastery = learner.seat, learner.student, learner.profile.mastery
    guessed = sum(turn.is_guess for turn in state.turns)
    is_telling = len(state.turns) >= placement.FEWEST_QUESTIONS and not guessing.is_mostly_guessed(
        guessed, len(state.turns)
    )
    if student and state.setup.purpose == "placement" and is_telling:
        levels.place(student, seat.classroom, placement.level_shown(mastery, student.level))
        known = mastery.count_expected()
        Placement.objects.create(seat=seat, made_at=now, known=known, level=student.level)
