"""Games for one player: start them, and carry them on after each move."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from activities.calculae import dealing
from classroom import live
from classroom.models import Assignment, Enrolment, Seat, Session, Teacher, Work
from classroom.models.drills import DrillSettings
from classroom.services import records, skills
from classroom.skill.focus import Shelf
from classroom.skill.levels import DEFAULT_LEVEL, LEVELS
from db.transactions import writing
from games.rules.calculae.moves import PlayerMove, Stop
from games.rules.calculae.state import Setup
from games.stores import OpenCalculae, calculae_games


def start_drill(work: Work, now: datetime | None = None) -> Seat:
    """The student's game for this assignment, new or as they left it."""
    now = now or timezone.now()
    with writing():
        student = skills.locked(work.student_id)
        if seat := work.assignment.seats.filter(student=student).order_by("id").last():
            return seat
        Work.objects.filter(id=work.id).update(started_at=now)
        return _start_assignment(work.assignment, now, student=student)


def start_preview(teacher: Teacher, assignment: Assignment) -> Seat:
    with writing():
        return _start_assignment(assignment, timezone.now(), teacher=teacher)


def start_classic(enrolment: Enrolment, now: datetime | None = None) -> Seat:
    """The student's unfinished game of Classic solitaire, or else a new one."""
    mode = Seat.Mode.CLASSIC
    with writing():
        student = skills.locked(enrolment.student_id)
        return student.seats.filter(mode=mode, final_score=None).first() or start(
            Setup(),
            now or timezone.now(),
            mode=mode,
            student=student,
            classroom=enrolment.classroom,
        )


def setup_for(drill: DrillSettings) -> Setup:
    hand_size = Shelf(LEVELS[DEFAULT_LEVEL], drill.deal_focus).recipe.hand_size
    return Setup(rounds=drill.rounds, hand_size=hand_size, penalty=False, hints=drill.hints)


def start(setup: Setup, now: datetime, **seating: Any) -> Seat:
    with calculae_games.opened(calculae_games.create(setup, now).id, now) as game:
        seat = Seat.objects.create(game=game.row, **seating)
        with skills.learner_at(seat) as learner:
            _carry_on(seat, learner, game, now)
    return seat


def play(seat: Seat, game: OpenCalculae, move: PlayerMove, key: str, now: datetime) -> None:
    events = game.make(seat.number, move, key)
    with skills.learner_at(seat) as learner:
        records.keep(seat, learner, events, now)
        _carry_on(seat, learner, game, now)
    if seat.session:
        _share_progress(seat, seat.session, len(game.state.players[0].score_pile))


def stop(seats: QuerySet[Seat]) -> None:
    """End these games where they stand. Call this inside `writing()`."""
    for seat in seats.filter(final_score=None).order_by("game_id"):
        with calculae_games.opened(seat.game_id, timezone.now()) as game:
            if game.state.phase != "finished":
                game.make(None, Stop(game.state.this_round))
            seats.filter(id=seat.id).update(final_score=len(game.state.players[0].score_pile))


def _start_assignment(assignment: Assignment, now: datetime, **person: Any) -> Seat:
    seating = {"classroom": assignment.classroom, "assignment": assignment, **person}
    return start(setup_for(assignment), now, mode=Seat.Mode.DRILL, **seating)


def _carry_on(seat: Seat, learner: skills.Learner, game: OpenCalculae, now: datetime) -> None:
    if game.state.phase == "dealing":
        game.make(None, dealing.next_deal(seat, learner, game.state))
    elif seat.final_score is None and game.state.phase == "finished":
        seat.final_score = len(game.state.players[0].score_pile)
        seat.save(update_fields=["final_score"])
        work = Work.objects.filter(assignment=seat.assignment_id, student=seat.student_id)
        work.filter(finished_at=None).update(finished_at=now)


def _share_progress(seat: Seat, session: Session, score: int) -> None:
    has_scored = Seat.objects.filter(id=seat.id).exclude(score=score).update(score=score)
    shares_total = has_scored and session.mode == Session.Mode.TOGETHER
    topic = live.room if shares_total else live.console
    live.announce([topic(session.classroom_id)], live.PROGRESS)
