"""Fill a table's seats: at the start of a game, and as people come and go."""

from collections.abc import Sequence
from datetime import datetime
from typing import Final
from uuid import UUID

from django.db.models import Sum

from activities.calculae.names import Mode
from activities.calculae.settings import TableSettings
from activities.calculae.tables import robots
from activities.calculae.tables.open_table import OpenTable
from activities.calculae.tables.seating import robots_wanted
from classroom.models import Classroom, Seat, Session, Table
from classroom.reports import roll
from games.rules.calculae.moves import Join, Leave, Stop
from games.rules.calculae.state import Setup
from games.stores import calculae_games

ROBOTS_AT_HOME: Final = 2
ROUNDS_AT_HOME: Final = 6


def students_at(session: Session, number: int) -> list[UUID]:
    seated = session.participants.present().filter(table_number=number)
    return list(seated.values_list("student", flat=True))


def start_game(table: Table, classroom: Classroom, students: Sequence[UUID], now: datetime) -> None:
    session = table.session
    count = (
        robots_wanted(len(students), TableSettings.read(session.settings).robots)
        if session
        else ROBOTS_AT_HOME
    )
    table.game = calculae_games.create(_setup(session, len(students) + count), now)
    table.wait = ""
    table.save()
    seats = _for_students(table, classroom, students)
    seats += [_new_seat(table, classroom, name=n, is_robot=True) for n in robots.NAMES[:count]]
    for number, seat in enumerate(seats):
        seat.number = number
    Seat.objects.bulk_create(seats)


def match_the_plan(table: OpenTable, session: Session) -> None:
    """Make the players those whom the session now seats here. Any step may end the game."""
    students = students_at(session, table.row.number)
    count = robots_wanted(len(students), TableSettings.read(session.settings).robots)
    leaving = [seat for seat in table.people if seat.student_id not in students]
    staying = {seat.student_id for seat in table.people}
    arriving = _for_students(
        table.row, session.classroom, [s for s in students if s not in staying]
    )
    free_names = [name for name in robots.NAMES if name not in {r.name for r in table.robots}]
    for name in free_names[: max(0, count - len(table.robots))]:
        arriving.append(_new_seat(table.row, session.classroom, name=name, is_robot=True))
    if not students:
        table.make(None, Stop(table.state.this_round))
    for seat in (*leaving, *table.robots[count:]):
        if table.state.phase != "finished":
            table.make(None, Leave(table.state.this_round, seat.number))
    for seat in arriving:
        if table.state.phase != "finished":
            _sit_down(table, seat)


def _sit_down(table: OpenTable, seat: Seat) -> None:
    """Someone who comes back to a game has their old seat and Score pile."""
    seat.number = len(table.state.players)
    for old in table.seats.values():
        if old.student_id == seat.student_id and (old.student_id or old.name == seat.name):
            seat.id, seat.number, seat.score = old.id, old.number, old.score
    seat.save()
    table.seats[seat.number] = seat
    table.make(None, Join(table.state.this_round, seat.number))


def _setup(session: Session | None, seats: int) -> Setup:
    if session is None:
        return Setup(seats, ROUNDS_AT_HOME, penalty=False)
    settings = TableSettings.read(session.settings)
    rounds = None if settings.is_classic else session.rounds
    return Setup(seats, rounds, penalty=settings.has_penalty, calls=settings.calls)


def _for_students(table: Table, classroom: Classroom, students: Sequence[UUID]) -> list[Seat]:
    if not students:
        return []
    names = {each.student_id: each.short_name for each in roll.of_class(classroom)}
    carried: dict[UUID, int] = {}
    if table.session:
        earlier = table.session.seats.filter(student__in=students).exclude(game=table.game_id)
        carried = dict(earlier.values_list("student").annotate(Sum("score")))
    return [
        _new_seat(table, classroom, student_id=id, name=names[id], carried=carried.get(id, 0))
        for id in students
    ]


def _new_seat(table: Table, classroom: Classroom, **who: object) -> Seat:
    mode = Mode.TABLE if table.session else Mode.ROBOTS
    place = {"game_id": table.game_id, "table": table, "session": table.session}
    return Seat(mode=mode, classroom=classroom, **place, **who)
