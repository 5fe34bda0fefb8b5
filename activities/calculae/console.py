"""Calculae on the teacher's console: each student's hand, and how each table stands."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Annotated, Final
from uuid import UUID

from django.db.models import Q, QuerySet

from activities.calculae import ways
from activities.calculae.ways import RoomHand
from classroom.models import Seat, Table
from classroom.reports.parts import part_of
from classroom.reports.sessions.console import Console, StudentNow
from db.prepared import prepared
from games.models import Game
from games.rules.calculae.state import Cards, Phase, Round, State
from games.stores import calculae_games

SLOW_MINUTES: Final = 1


@dataclass(frozen=True, slots=True)
class Task:
    """The hand that a student is working on."""

    result: int
    hand: Cards
    way: str | None
    question: Annotated[str | None, "A check question, asked first."]
    minutes: Annotated[int, "Whole minutes spent on it."]


@part_of(StudentNow)
@dataclass(frozen=True, slots=True)
class WithTask:
    task: Annotated[Task | None, "In Calculae."] = None


@dataclass(frozen=True, slots=True)
class TableNow:
    number: int
    round: int
    phase: Phase
    result: int | None
    robots: int


@part_of(Console)
@dataclass(frozen=True, slots=True)
class Room:
    tables: list[TableNow] = field(default_factory=list)
    hand: RoomHand | None = None


def add_hands_and_tables(console: Console, now: datetime) -> None:
    session = console.session
    seats = _seats_in_play(session.id)
    games = Game.objects.filter(id__in={seat.game_id for seat in seats}).defer("setup").in_bulk()
    states = {id: calculae_games.state_of(game) for id, game in games.items()}
    seats = [seat for seat in seats if seat.number in states[seat.game_id].present]
    tables = {table.game_id: table for table in _tables(session.id) if table.game_id in games}
    seat_of = {seat.student_id: seat for seat in seats}
    for student in console.students:
        if not (student.is_connected and (seat := seat_of.get(student.id))):
            continue
        current, table = states[seat.game_id].round, tables.get(seat.game_id)
        if current is None or not current.hand_of(seat.number).cards:
            student.status = "waiting"
        elif seat.number in current.yet_to_choose:
            dealt_at = table.dealt_at if table else student.last_round_at
            since = max(
                filter(None, (games[seat.game_id].started_at, session.running_since, dealt_at))
            )
            task = _task(current, seat, session.clock(now) - since)
            student.status, student.is_slow = "thinking", task.minutes >= SLOW_MINUTES
            student.parts.append(WithTask(task))
        else:
            student.status = "ready"
    shown = [_table(table, states[id], seats) for id, table in tables.items()]
    console.parts.append(Room(shown, ways.latest(session)))


def _task(current: Round, seat: Seat, spent: timedelta) -> Task:
    hand, check = current.hands[seat.number], current.check
    question = str(check.question) if check and not check.is_answered else None
    minutes = max(0, spent // timedelta(minutes=1))
    return Task(current.result, hand.cards, hand.way, question, minutes)


def _table(table: Table, state: State, seats: list[Seat]) -> TableNow:
    robots = sum(seat.is_robot for seat in seats if seat.game_id == table.game_id)
    result = state.round.result if state.round else None
    return TableNow(table.number, state.this_round, state.phase, result, robots)


@prepared
def _tables(session: UUID) -> QuerySet[Table]:
    return Table.objects.filter(session=session)


@prepared
def _seats_in_play(session: UUID) -> QuerySet[Seat]:
    is_open = Q(shared_hand=None) | Q(shared_hand__shown_at=None)
    seats = Seat.objects.filter(is_open, session=session, final_score=None)
    return seats.only("game", "number", "student", "is_robot")
