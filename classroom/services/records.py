"""Keep what each answer showed. A teacher's preview or a robot leaves nothing here."""

from collections.abc import Iterable
from datetime import datetime

from classroom.models import Attempt, Evidence, Seat
from classroom.services import totals
from classroom.services.skills import Learner
from classroom.skill.evidence import Observation, observe, observe_check
from classroom.skill.levels import LEVELS
from db import rows
from games.rules.calculae.events import Checked, Event, Judged, Retried
from games.rules.calculae.state import Play
from games.rules.cards import ranks_of

_Record = tuple[Attempt, list[Observation]]


def keep(seat: Seat, learner: Learner, events: Iterable[Event], now: datetime) -> None:
    if learner.student is None:
        return
    for event in events:
        if isinstance(event, Checked):
            attempt, observations = _of_check(event, learner)
        elif isinstance(event, Judged) and is_evidence(event.play):
            attempt, observations = _of_play(event, learner)
        else:
            continue
        attempt.student, attempt.classroom = learner.student, seat.classroom
        attempt.assignment_id, attempt.game_id = seat.assignment_id, seat.game_id
        attempt.session_id, attempt.round, attempt.made_at = seat.session_id, event.round, now
        rows.insert(attempt)
        evidence = [_row(attempt, seen) for seen in observations]
        rows.insert(*evidence)
        totals.keep(attempt, observations)
        learner.learn_from(attempt, evidence)


def is_evidence(play: Play) -> bool:
    """Running out of time, or giving up a call, says nothing about arithmetic."""
    return play.outcome == "passed" or play.method is not None


def _kind_of(judged: Judged) -> Attempt.Kind:
    if isinstance(judged, Retried):
        return Attempt.Kind.RETRY
    return Attempt.Kind.CALL if judged.play.is_call else Attempt.Kind.ROUND


def _of_play(judged: Judged, learner: Learner) -> _Record:
    play, hand, kind = judged.play, judged.hand, _kind_of(judged)
    attempt = Attempt(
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
    attempt = Attempt(
        kind=Attempt.Kind.CHECK,
        outcome=Attempt.Outcome.CORRECT if seen.is_right else Attempt.Outcome.WRONG,
        hand=[],
        result=int(seen.question.true_value or 0),
        written=str(seen),
    )
    return attempt, [seen]


def _row(attempt: Attempt, seen: Observation) -> Evidence:
    return Evidence(
        attempt=attempt,
        kind=seen.kind,
        left=str(seen.question.left),
        op=seen.question.op,
        right=str(seen.question.right),
        value="" if seen.value is None else str(seen.value),
        correct=seen.is_right,
    )
