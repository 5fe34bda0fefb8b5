"""Keep what each answer showed. A teacher's preview leaves nothing here."""

from collections.abc import Iterable
from datetime import datetime

from classroom.models import Attempt, Evidence, Seat
from classroom.services.skills import Learner
from classroom.skill.evidence import Observation, observe, observe_check
from classroom.skill.levels import LEVELS
from games.rules.calculae.events import Checked, Event, Judged, Retried
from games.rules.cards import ranks_of

_Record = tuple[Attempt, list[Observation]]


def keep(seat: Seat, learner: Learner, events: Iterable[Event], now: datetime) -> None:
    if learner.student is None:
        return
    for event in events:
        if isinstance(event, Checked):
            attempt, observations = _of_check(event, learner)
        elif isinstance(event, Judged) and event.play.outcome != "sat_out":
            attempt, observations = _of_play(event, learner)
        else:
            continue
        attempt.student, attempt.classroom = learner.student, seat.classroom
        attempt.assignment_id, attempt.game_id = seat.assignment_id, seat.game_id
        attempt.round, attempt.made_at = event.round, now
        attempt.save()
        evidence = Evidence.objects.bulk_create(_row(attempt, seen) for seen in observations)
        learner.learn_from(attempt, evidence)


def _of_play(judged: Judged, learner: Learner) -> _Record:
    play, hand, is_retry = judged.play, judged.hand, isinstance(judged, Retried)
    attempt = Attempt(
        kind=Attempt.Kind.RETRY if is_retry else Attempt.Kind.ROUND,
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
    if not is_retry and hand.level is not None and hand.difficulty is not None:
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
