"""Start a game of Flip, find the one in progress, or stop it."""

from datetime import datetime
from typing import Final, cast
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from activities.flip import daily, names
from activities.flip.play import carry_on
from activities.flip.settings import FlipSettings
from classroom import locks
from classroom.models import Enrolment, Participant, Seat
from classroom.services.play import begin_work
from db import rows
from db.prepared import first, prepared
from db.transactions import writing
from games.rules.flip import Purpose, Setup, Stop
from games.stores import flip_games

FREE_QUESTIONS: Final = 30


def assigned(seat: Seat, now: datetime) -> Seat:
    assert seat.assignment is not None
    seat.mode = names.DRILL
    with writing():
        if earlier := begin_work(seat, now).last():
            return earlier
        purpose = cast(Purpose, str(FlipSettings.read(seat.assignment.settings).purpose))
        return _start(seat, Setup(purpose, seat.assignment.rounds), now)


def free(enrolment: Enrolment) -> Seat:
    """The student's unfinished game, or else a new one."""
    seat = Seat(mode=names.FREE, student=enrolment.student, classroom=enrolment.classroom)
    with writing():
        locks.for_student(enrolment.classroom_id, enrolment.student_id)
        latest = first(_latest_free_game(enrolment.classroom_id, enrolment.student_id))
        if latest and latest.final_score is None:
            return latest
        return _start(seat, Setup("practice", FREE_QUESTIONS), timezone.now())


def in_daily_deal(seat: Seat, seconds: float, now: datetime) -> Seat:
    assert seat.student is not None
    seat.mode = names.DAILY
    return _start(seat, daily.setup_for(seat.student, seat.classroom, seconds), now)


def in_session(participant: Participant, now: datetime) -> None:
    session, student = participant.session, participant.student_id
    if not session.seats.filter(student=student, final_score=None).exists():
        place = {"session": session, "classroom": session.classroom}
        seat = Seat(mode=names.TOGETHER, student_id=student, **place)
        _start(seat, Setup("practice", session.rounds), now)


def stop(seats: QuerySet[Seat]) -> None:
    """End these games where they stand. Their class is held alone."""
    for seat in seats.order_by("game_id"):
        with flip_games.opened(seat.game_id, timezone.now()) as game:
            if not game.state.is_over:
                game.make(None, Stop())
            seats.filter(id=seat.id).update(final_score=game.state.score)


def _start(seat: Seat, setup: Setup, now: datetime) -> Seat:
    with flip_games.opened(flip_games.create(setup, now).id, now) as game:
        seat.game = game.row
        rows.insert(seat)
        carry_on(seat, game, (), now)
    return seat


@prepared
def _latest_free_game(classroom: UUID, student: UUID) -> QuerySet[Seat]:
    own = Seat.objects.filter(classroom=classroom, mode=names.FREE, student=student)
    return own.order_by("-id")[:1]
