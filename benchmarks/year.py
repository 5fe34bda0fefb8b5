"""A school's year: a few simulated students play it through the real services, and are copied."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, Final

from django.db import connection, models
from django.utils import timezone

from activities.calculae.simulated import SimulatedStudent
from activities.calculation.models import CountingTry, Puzzle
from benchmarks import school
from calcroom import simulation
from classroom import models as tables
from classroom.models import Classroom, Enrolment, Seat, Teacher
from classroom.services import assignments, roster, sessions
from classroom.services.play import start
from games.models import Game, Move

ROUNDS_A_DAY: Final = 10
_SURE: Final = {"+": 0.97, "-": 0.95, "*": 0.93, "/": 0.9}
# Ability at the start, and accuracy. Half have a weakness, so that there are groups to report.
ORIGINALS: Final = (
    (2.4, _SURE | {"-": 0.6}),
    (3.0, _SURE | {"*": 0.6}),
    (3.4, _SURE),
    (3.8, _SURE | {"/": 0.55}),
    (4.2, _SURE),
    (5.0, _SURE),
)
_ONE_FOR_EACH_CLASS: Final = (
    *(Classroom, tables.Teaching, tables.Routine),
    *(tables.Assignment, tables.Session),
)
_ONE_FOR_EACH_STUDENT: Final = (
    *(tables.Student, Enrolment, tables.Skill, tables.Work, tables.Participant, Game, Move, Seat),
    *(tables.Attempt, tables.DayTotal, tables.WeekTotal),
    *(tables.WeekGrowth, tables.DailyGame, tables.CardEntry, Puzzle, CountingTry),
)


def play(teacher: Teacher, weeks: int) -> Classroom:
    """Each week: four drills, a session and a puzzle with the counting hidden."""
    rng = school.seeded("year")
    classroom = roster.create_class(teacher, name="Originals", level=4, time_zone="Europe/London")
    enrolments = roster.add_students(classroom, [f"Simulated {n}" for n in range(len(ORIGINALS))])
    players = [SimulatedStudent(rng, *each) for each in ORIGINALS]
    for week in range(weeks):
        for day in range(5):
            now = timezone.now() - timedelta(weeks=weeks - week, days=-day - 2)
            seats = (_session if day == 2 else _drill)(classroom, enrolments, now)
            for seat, player in zip(seats, players, strict=True):
                simulation.play_rounds(seat, player, ROUNDS_A_DAY, now)
                player.ability += 0.005
            for session in classroom.sessions.filter(ended_at=None):
                sessions.end(session, now + timedelta(minutes=20))
        puzzles = assignments.assign(
            classroom, game="calculation", rounds=1, show="nothing", puzzle_level=1, now=now
        )
        for enrolment, player in zip(enrolments, players, strict=True):
            seat = start(puzzles.work.get(student=enrolment.student), now)
            simulation.play_puzzle(seat, player, now)
    return classroom


def _drill(classroom: Classroom, enrolments: list[Enrolment], now: datetime) -> list[Seat]:
    drill = assignments.assign(classroom, rounds=ROUNDS_A_DAY, now=now)
    return [start(drill.work.get(student=e.student), now) for e in enrolments]


def _session(classroom: Classroom, enrolments: list[Enrolment], now: datetime) -> list[Seat]:
    session = sessions.open_session(classroom, now, mode="together", rounds=ROUNDS_A_DAY)
    for enrolment in enrolments:
        sessions.join(session, enrolment.student, now=now)
    sessions.start(session, now)
    return [session.seats.get(student=enrolment.student) for enrolment in enrolments]


def copy(classes: int, size: int, only: Sequence[Any] = ()) -> None:
    """In SQLite. Each row's copies lie side by side, so every class is spread over the file."""
    students = classes * size // len(ORIGINALS)
    with connection.constraint_checks_disabled(), connection.cursor() as cursor:
        for model in only or (*_ONE_FOR_EACH_CLASS, *_ONE_FOR_EACH_STUDENT):
            count = classes if model in _ONE_FOR_EACH_CLASS else students
            fields = model._meta.concrete_fields
            columns = ", ".join(f'"{field.column}"' for field in fields)
            values = ", ".join(_copied(field, classes, students) for field in fields)
            table = model._meta.db_table
            cursor.execute(
                f"WITH RECURSIVE copies(n) AS "
                f"(SELECT 0 UNION ALL SELECT n + 1 FROM copies WHERE n + 1 < {count}) "
                f"INSERT INTO {table} ({columns}) SELECT {values} FROM {table} CROSS JOIN copies"
            )


def _copied(field: "models.Field[Any, Any]", classes: int, students: int) -> str:
    """SQL for the field's value in copy number n."""
    column = f'"{field.column}"'
    if field.name == "join_code":
        return "printf('COPY%02d', n)"
    owner: Any = field.related_model or (field.model if field.primary_key else None)
    if owner not in (*_ONE_FOR_EACH_CLASS, *_ONE_FOR_EACH_STUDENT):
        return column
    number = f"(n % {classes})" if owner in _ONE_FOR_EACH_CLASS else "n"
    if isinstance(owner._meta.pk, models.UUIDField):
        return f"substr({column}, 1, 26) || printf('%06x', {number})"
    return f"1000000 + {column} * {students} + {number}"
