"""Change a table under its lock, then set its clock, tell its screens and ask for its next deal.

Locks are always taken in this order: session, table, game, then students by id.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from uuid import UUID

from django.db.models import QuerySet

from activities.calculae.names import DEAL_TABLE
from activities.calculae.tables import seats, timing
from activities.calculae.tables.open_table import OpenTable
from classroom import jobs, live
from classroom.models import Classroom, Session, Table
from db.prepared import one, prepared
from db.transactions import after_writing, writing
from games.rules.calculae.moves import PlayerMove, Stop, TimeOut
from games.rules.calculae.state import State
from games.stores import OpenCalculae, calculae_games


def locked(table: int) -> Table:
    """Call this inside `writing()`."""
    return one(_tables(table))


@prepared
def _tables(id: int) -> QuerySet[Table]:
    return Table.objects.select_for_update(no_key=True).filter(id=id)


@contextmanager
def opened(table_id: int, now: datetime) -> Iterator[OpenTable]:
    with writing():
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
    seats.start_game(row, classroom, students, now)
    with opened(row.id, now) as table:
        table.has_changed = True


def reseat(session: Session, number: int, now: datetime) -> None:
    """Bring a table into line with where the session's students now sit."""
    row = session.card_tables.select_for_update(no_key=True).filter(number=number).first()
    if row and row.game.finished_at is None:
        with opened(row.id, now) as table:
            seats.match_the_plan(table, session)
    elif students := seats.students_at(session, number):
        start_game(row or Table(session=session, number=number), session.classroom, students, now)


def time_out(table_id: int, now: datetime) -> None:
    """Move on from whoever the table is waiting for, if their time is really up."""
    with opened(table_id, now) as table:
        timing.set_deadlines(table)  # A player who seemed lost may have been seen since.
        if table.row.due_at is None or table.row.due_at > table.clock:
            return
        wait = timing.current_wait(table)
        table.let_robots_play(people_had_their_time=True)
        if timing.current_wait(table) == wait:
            table.make(None, TimeOut(table.state.this_round))


def _carry_on(table: OpenTable, quiet_seat: int | None = None) -> None:
    row, session = table.row, table.row.session
    table.let_robots_play()
    timing.set_deadlines(table)
    row.save(update_fields=["wait", "waiting_since", "dealt_at", "deadline", "due_at"])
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
        after_writing(partial(jobs.send, DEAL_TABLE, row.id))
    if session:
        live.announce([live.console(session.classroom_id)], live.PROGRESS)
        is_over = table.state.phase == "finished" and not table.state.was_stopped
        if is_over and (students := seats.students_at(session, row.number)):
            start_game(row, session.classroom, students, table.now)
