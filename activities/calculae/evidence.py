"""What the events of a move show about a child's arithmetic."""

from collections.abc import Iterable
from datetime import datetime
from fractions import Fraction

from msgspec.structs import replace

from classroom.models import Attempt
from classroom.services import records
from classroom.services.records import Learner
from classroom.skill.evidence import Kind, Observation
from classroom.skill.levels import LEVELS
from db import rows
from games.rules.calculae.moves import Checked, Event, Judged, Retried
from games.rules.calculae.state import Check, Play
from games.rules.cards import ranks_of
from games.rules.expression import Step

_Record = tuple[Attempt, list[Observation]]


def keep(learner: Learner, events: Iterable[Event], now: datetime) -> None:
    for event in events:
        if isinstance(event, Checked):
            records.keep(learner, *_of_check(event, learner), now)
        elif isinstance(event, Judged) and is_evidence(event.play):
            records.keep(learner, *_of_play(event, learner), now)


def is_evidence(play: Play) -> bool:
    """Running out of time, or giving up a call, says nothing about arithmetic."""
    return play.outcome == "passed" or play.method is not None


def _kind_of_attempt(judged: Judged) -> Attempt.Kind:
    if isinstance(judged, Retried):
        return Attempt.Kind.RETRY
    return Attempt.Kind.CALL if judged.play.is_call else Attempt.Kind.ROUND


def _of_play(judged: Judged, learner: Learner) -> _Record:
    play, hand, kind = judged.play, judged.hand, _kind_of_attempt(judged)
    attempt = rows.new(
        Attempt,
        round=judged.round,
        kind=kind,
        outcome=play.outcome,
        hand=ranks_of(hand.cards),
        result=judged.result,
        way=hand.way or "",
        level=hand.level,
        difficulty=hand.difficulty,
        hints=play.hints,
        method=play.method or "",
        written=play.written,
    )
    if kind == Attempt.Kind.ROUND and hand.level is not None and hand.difficulty is not None:
        attempt.predicted = learner.profile.rating_at(LEVELS[hand.level]).chance(hand.difficulty)
    return attempt, observe(judged)


def _of_check(checked: Checked, learner: Learner) -> _Record:
    seen = observe_check(checked.check, learner.profile.was_just_asked(checked.check.question))
    attempt = rows.new(
        Attempt,
        round=checked.round,
        kind=Attempt.Kind.CHECK,
        outcome=Attempt.Outcome.CORRECT if seen.is_right else Attempt.Outcome.WRONG,
        hand=[],
        result=int(seen.question.true_value or 0),
        written=str(seen),
    )
    return attempt, [seen]


def observe(judged: Judged) -> list[Observation]:
    return [
        Observation(_kind_of_step(step, judged), step.question, step.value)
        for step in _asserted_steps(judged.play, judged.result)
    ]


def observe_check(check: Check, is_repeat: bool) -> Observation:
    return Observation(Kind.AIDED if is_repeat else Kind.CHECK, check.question, check.value)


def _asserted_steps(play: Play, result: int) -> tuple[Step, ...]:
    """The steps whose values the child has stood behind."""
    if play.method == "steps" or play.outcome == "correct":
        return play.steps
    if len(play.steps) == 1:
        return (replace(play.steps[0], value=Fraction(result)),)
    return ()  # A longer wrong expression does not say which operation failed.


def _kind_of_step(step: Step, judged: Judged) -> Kind:
    result, check = judged.result, judged.check
    shown = [*judged.on_show, *([check.question] if check and check.is_answered else [])]
    was_just_shown = any(each.gives_away(step) for each in shown)
    if isinstance(judged, Retried) or judged.play.hints or was_just_shown:
        return Kind.AIDED
    if step.value == result:
        return Kind.CLAIM
    if step.is_trivial:
        return Kind.TRIVIAL
    return Kind.OVERLOOKED if step.true_value == result else Kind.STEP
