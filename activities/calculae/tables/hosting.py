"""Seat or change a table under its lock, then set its clock, tell its screens and ask for deals."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Final
from uuid import UUID

from django.db.models import QuerySet, Sum
from django.db.models.functions import Coalesce

from activities.calculae.names import DEAL_TABLE, Mode
from activities.calculae.settings import TableSettings
from activities.calculae.tables import robots
from activities.calculae.tables.open_table import OpenTable
from classroom import jobs, live, locks
from classroom.activity import SEATED_AT_ONCE
from classroom.models import Classroom, Seat, Session, Table
from db import rows
from db.locks import Rank, has_a_class, note_new, reading
from db.prepared import one, prepared
from db.transactions import writing
from games.rules.calculae.moves import Join, Leave, PlayerMove, Stop, TimeOut
from games.rules.calculae.state import MAX_SEATS, Setup, State
from games.stores import OpenCalculae, calculae_games

ROBOTS_AT_HOME: Final = 2
ROUNDS_AT_HOME: Final = 6
FEWEST_PLAYERS: Final = 2
TABLES_AT_ONCE: Final = SEATED_AT_ONCE // MAX_SEATS


@reading(Rank.TABLE)
def locked(id: int) -> QuerySet[Table]:
    return Table.objects.filter(id=id)


@prepared
def _class_of(id: int) -> QuerySet[Table, tuple[UUID]]:
    """With no session, it is that of the student, who takes the table along if they move."""
    classroom = Coalesce("session__classroom", "seats__classroom")
    return Table.objects.filter(id=id).values_list(classroom)[:1]


def _lock_its_class(table: int) -> None:
    found = one(_class_of(table))
    locks.for_play(*found)
    if one(_class_of(table)) != found:
        raise Table.DoesNotExist


@contextmanager
def opened(table_id: int, now: datetime) -> Iterator[OpenTable]:
    """Raises ObjectDoesNotExist if the table has just been erased, or has changed class."""
    with writing():
        if not has_a_class():
            _lock_its_class(table_id)
        row = locked(table_id)
        with calculae_games.opened(row.game_id, now) as game:
            table = OpenTable(row, game, now)
            yield table
            _carry_on(table)


def play(
    row: Table, game: OpenCalculae, seat: int, move: PlayerMove, key: str, now: datetime
) -> None:
    table = OpenTable(row, game, now)
    before, moves = table.state, game.row.move_count
    table.make(seat, move, key)
    table.let_robots_play()
    # A secret choice, or a decline that leaves the offer open.
    is_quiet = game.row.move_count == moves + 1 and _on_show(table.state) == _on_show(before)
    _carry_on(table, quiet_seat=seat if is_quiet else None)


def stop(table_id: int, now: datetime) -> None:
    with opened(table_id, now) as table:
        if table.state.phase != "finished":
            table.make(None, Stop(table.state.this_round))


def _on_show(state: State) -> object:
    offer = state.offer
    return state.phase, offer and (offer.owner, offer.caller)


def start_game(row: Table, classroom: Classroom, students: list[UUID], now: datetime) -> None:
    count = _robots_wanted(row.session, students)
    setup = _setup(row.session, len(students) + count, classroom.hand_size)
    row.game, row.wait = calculae_games.create(setup, now), ""
    row.save()
    note_new(Rank.TABLE, [row.id])  # If it is not new, it is locked already.
    seats = _for_students(row, classroom, students)
    seats += [_new_seat(row, classroom, name=name, is_robot=True) for name in robots.NAMES[:count]]
    for number, seat in enumerate(seats):
        seat.number = number
    Seat.objects.bulk_create(seats)
    with opened(row.id, now) as table:
        table.has_changed = True


def reseat(session: Session, number: int, now: datetime) -> None:
    """Bring a table into line with where the session's students now sit."""
    found = session.card_tables.filter(number=number).values_list("id", flat=True).first()
    row = locked(found) if found else None
    if row and row.game.finished_at is None:
        with opened(row.id, now) as table:
            _match_the_plan(table, session)
    elif students := _students_at(session, number):
        start_game(row or Table(session=session, number=number), session.classroom, students, now)


def time_out(table_id: int, now: datetime) -> None:
    """Move on from whoever the table is waiting for, if their time is really up."""
    with opened(table_id, now) as table:
        table.set_deadlines()  # A player who seemed lost may have been seen since.
        if table.row.due_at is None or table.row.due_at > table.clock:
            return
        wait, spared = table.wait, table.untimed_players()
        if spared:  # Robots go last, so their turn has not come.
            spared += tuple(seat.number for seat in table.robots)
        table.let_robots_play(people_had_their_time=not spared)
        if table.wait == wait:
            table.make(None, TimeOut(table.state.this_round, spared))


def _carry_on(table: OpenTable, quiet_seat: int | None = None) -> None:
    row, session = table.row, table.row.session
    table.let_robots_play()
    table.set_deadlines()
    rows.update(row, ["wait", "waiting_since", "dealt_at", "deadline", "due_at"])
    if not table.has_changed:
        return
    table.save_scores()
    students = [seat.student_id for seat in table.seats.values() if seat.student_id]
    event = live.CHANGED
    if quiet_seat is not None:
        left = (row.deadline - table.clock).total_seconds() if row.deadline else None
        event = live.chose(row.game_id, table.game.row.move_count, quiet_seat, left)
    live.announce(map(live.student, students), event)
    if table.state.phase == "dealing":
        jobs.send_after_commit(DEAL_TABLE, row.id)
    if session:
        live.announce([live.console(session.classroom_id)], live.PROGRESS)
        is_over = table.state.phase == "finished" and not table.state.was_stopped
        if is_over and (students := _students_at(session, row.number)):
            start_game(row, session.classroom, students, table.now)


def _students_at(session: Session, number: int) -> list[UUID]:
    seated = session.participants.present().filter(table_number=number)
    return list(seated.values_list("student", flat=True))


def _match_the_plan(table: OpenTable, session: Session) -> None:
    """Make the players those whom the session now seats here. Any step may end the game.

    While only removed children have seats here, robots hold the game and no round is dealt.
    """
    students = _students_at(session, table.row.number)
    seated = (seat.student_id for seat in table.seats.values() if seat.student_id)
    locks.students([*seated, *students])  # A hand may be judged before a newcomer sits, and after.
    count = _robots_wanted(session, students)
    removed = session.participants.filter(is_removed=True, table_number=table.row.number)
    if is_held := not students and removed.exists():
        count = max(FEWEST_PLAYERS, len(table.robots))
    table.hold(is_held)
    leaving = [seat for seat in table.people if seat.student_id not in students]
    staying = {seat.student_id for seat in table.people}
    newcomers = [each for each in students if each not in staying]
    arriving = _for_students(table.row, session.classroom, newcomers)
    free_names = [name for name in robots.NAMES if name not in {r.name for r in table.robots}]
    for name in free_names[: max(0, count - len(table.robots))]:
        arriving.append(_new_seat(table.row, session.classroom, name=name, is_robot=True))
    if not (students or is_held):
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


def _robots_wanted(session: Session | None, students: Sequence[UUID]) -> int:
    if session is None:
        return ROBOTS_AT_HOME
    if students and TableSettings.read(session.settings).robots:
        return MAX_SEATS - len(students)
    return int(len(students) == 1)


def _setup(session: Session | None, seats: int, hand_size: int) -> Setup:
    if session is None:
        return Setup(seats, ROUNDS_AT_HOME, hand_size, penalty=False)
    settings = TableSettings.read(session.settings)
    if settings.is_classic:  # Three cards drawn at random seldom make the Result.
        return Setup(seats, penalty=settings.has_penalty, calls=settings.calls)
    return Setup(
        seats, session.rounds, hand_size, penalty=settings.has_penalty, calls=settings.calls
    )


def _for_students(table: Table, classroom: Classroom, students: Sequence[UUID]) -> list[Seat]:
    if not students:
        return []
    carried: dict[UUID, int] = {}
    if table.session:
        earlier = table.session.seats.filter(student__in=students).exclude(game=table.game_id)
        carried = dict(earlier.values_list("student").annotate(Sum("score")))
    return [
        _new_seat(table, classroom, student_id=id, carried=carried.get(id, 0)) for id in students
    ]


def _new_seat(table: Table, classroom: Classroom, **who: object) -> Seat:
    mode = Mode.TABLE if table.session else Mode.ROBOTS
    place = {"game_id": table.game_id, "table": table, "session": table.session}
    return Seat(mode=mode, classroom=classroom, **place, **who)
