"""Keep what each answer showed."""

from datetime import datetime

from classroom.models import Attempt, Evidence, Seat
from classroom.skill.evidence import observe
from games.rules.calculae.events import Judged
from games.rules.cards import ranks_of


def keep(seat: Seat, judged: Judged, now: datetime) -> None:
    play, hand = judged.play, judged.hand
    if seat.student_id is None or play.outcome == "sat_out":
        return
    attempt = Attempt.objects.create(
        student_id=seat.student_id,
        classroom_id=seat.classroom_id,
        assignment_id=seat.assignment_id,
        game_id=seat.game_id,
        round=judged.round,
        kind=Attempt.Kind.ROUND,
        outcome=play.outcome,
        hand=ranks_of(hand.cards),
        result=judged.result,
        way=hand.way or "",
        level=hand.level,
        difficulty=hand.difficulty,
        method=play.method or "",
        written=play.written,
        made_at=now,
    )
    Evidence.objects.bulk_create(
        Evidence(
            attempt=attempt,
            kind=seen.kind,
            left=str(seen.step.left),
            op=seen.step.op,
            right=str(seen.step.right),
            value=str(seen.step.value),
            correct=seen.step.is_right,
        )
        for seen in observe(play, judged.result)
    )
