"""Start and stop the games that a student plays with no classmates."""

from datetime import datetime
from typing import Any, Final

from django.db.models import QuerySet
from django.utils import timezone

from activities.calculae.names import Mode
from activities.calculae.play import cards_won, carry_on
from activities.calculae.settings import DrillSettings
from activities.calculae.tables import deals, hosting
from classroom import locks
from classroom.models import Assignment, Classroom, Enrolment, Participant, Seat, Session, Table
from classroom.reports.skills import profile_of
from classroom.services.play import begin_work
from classroom.skill.focus import Shelf
from classroom.skill.levels import DEFAULT_LEVEL, LAST_EARLY_LEVEL, LEVELS, with_hand_size
from db import rows
from db.transactions import writing
from games.rules.calculae.moves import Stop
from games.rules.calculae.state import Setup
from games.stores import calculae_games

SECONDS_A_ROUND: Final = 25  # At the quickest, in a Daily Deal.
FEWEST_ROUNDS: Final = 2
CLASSIC_ROUNDS: Final = 10


def start_drill(seat: Seat, now: datetime) -> Seat:
    assert seat.assignment is not None
    seat.mode = Mode.DRILL
    with writing():
        return begin_work(seat, now).last() or _start(seat, setup_for(seat.assignment), now)


def start_daily(seat: Seat, seconds: float, now: datetime) -> Seat:
    assert seat.student is not None
    seat.mode = Mode.DAILY
    each = profile_of(seat.student).round_pace.usual_seconds(SECONDS_A_ROUND)
    rounds = round(seconds / max(SECONDS_A_ROUND, each))
    return _start(seat, _matched(seat.classroom, max(FEWEST_ROUNDS, rounds)), now)


def start_classic(enrolment: Enrolment) -> Seat:
    """The student's unfinished game of Classic solitaire, or else a new one.

    A shuffled deck needs all four signs, so young children get matched cards in its place.
    """
    classroom = enrolment.classroom
    is_too_hard = classroom.early_years or enrolment.student.level <= LAST_EARLY_LEVEL
    setup = _matched(classroom, CLASSIC_ROUNDS) if is_too_hard else Setup()
    with writing():
        locks.for_student(enrolment.classroom_id, enrolment.student_id)
        student = enrolment.student
        new = Seat(mode=Mode.CLASSIC, student=student, classroom=enrolment.classroom)
        unfinished = student.seats.filter(mode=Mode.CLASSIC, final_score=None).first()
        return unfinished or _start(new, setup, timezone.now())


def start_with_robots(enrolment: Enrolment) -> Seat:
    """The student's unfinished game against robots, or else a new one."""
    unfinished = enrolment.student.seats.filter(mode=Mode.ROBOTS, final_score=None)
    with writing():
        locks.for_student(enrolment.classroom_id, enrolment.student_id)
        if not unfinished.exists():
            hosting.start_game(Table(), enrolment.classroom, [enrolment.student_id], timezone.now())
        seat = unfinished.get()
    assert seat.table_id is not None
    deals.on_the_spot(seat.table_id)
    return seat


def start_in_session(participant: Participant, setup: Setup, now: datetime, **more: Any) -> None:
    session, student = participant.session, participant.student_id
    seat = Seat(student_id=student, session=session, classroom=session.classroom, **more)
    _start(seat, setup, now)


def setup_for(drill: Assignment | Session) -> Setup:
    settings = DrillSettings.read(drill.settings)
    level = with_hand_size(LEVELS[DEFAULT_LEVEL], drill.classroom.hand_size)
    hand_size = Shelf(level, settings.deal_focus).recipe.hand_size
    return Setup(rounds=drill.rounds, hand_size=hand_size, penalty=False, hints=settings.hints)


def stop(seats: QuerySet[Seat]) -> None:
    """End these games where they stand, except a session's tables. Their class is held alone."""
    with_robots = (Mode.ROBOTS, Mode.LADDER)
    for table in seats.filter(mode__in=with_robots).values_list("table", flat=True):
        hosting.stop(table, timezone.now())
    for seat in seats.exclude(mode__in=(*with_robots, Mode.TABLE)).order_by("game_id"):
        with calculae_games.opened(seat.game_id, timezone.now()) as game:
            if game.state.phase != "finished":
                game.make(None, Stop(game.state.this_round))
            seats.filter(id=seat.id).update(final_score=cards_won(game.state))


def _matched(classroom: Classroom, rounds: int) -> Setup:
    return Setup(rounds=rounds, hand_size=classroom.hand_size, penalty=False, hints=True)


def _start(seat: Seat, setup: Setup, now: datetime) -> Seat:
    with calculae_games.opened(calculae_games.create(setup, now).id, now) as game:
        seat.game = game.row
        rows.insert(seat)
        carry_on(seat, game, (), now)
    return seat
