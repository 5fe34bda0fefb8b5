"""The teacher's live view: who is missing, lost or stuck, and how each table stands."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Final, Literal
from uuid import UUID

from activities.calculae import ways
from activities.calculae.ways import RoomHand
from activities.calculation import sessions
from activities.calculation.sessions import PuzzleNow
from classroom.models import Attempt, Participant, Seat, Session, Student, Table
from classroom.models.sessions import LOST_AFTER
from classroom.reports import roll
from classroom.reports.sessions import console_queries as queries
from classroom.reports.sessions import place
from games.models import Game
from games.rules.calculae.state import Cards, Phase, Round, State
from games.rules.expression import Question
from games.stores import calculae_games

SLOW_MINUTES: Final = 1
IDLE_MINUTES: Final = 2  # On one move of a puzzle.

Status = Literal["missing", "removed", "disconnected", "waiting", "thinking", "ready"]


@dataclass(frozen=True, slots=True)
class Task:
    """The Calculae hand that a student is working on."""

    result: int
    hand: Cards
    way: str | None
    question: Question | None
    minutes: int


@dataclass(frozen=True, slots=True)
class StudentNow:
    id: UUID
    name: str
    status: Status
    table: int | None
    total: int
    rounds: int
    solved: int
    task: Task | None
    puzzle: PuzzleNow | None
    is_slow: bool
    misses: list[str]  # Their last few rounds, if none was solved. A pass is blank.


@dataclass(frozen=True, slots=True)
class TableNow:
    number: int
    round: int
    phase: Phase
    result: int | None
    robots: int


@dataclass(frozen=True, slots=True)
class Console:
    session: Session
    students: list[StudentNow]
    tables: list[TableNow]
    class_total: int
    goal: int | None
    hand: RoomHand | None


def of_session(session: Session, now: datetime) -> Console:
    room = _Room(session, now)
    students = [room.student(each.student) for each in roll.of_class(session.classroom)]
    total, goal = sum(room.cards_won.values()), place.goal_of(session)
    return Console(session, students, room.tables(), total, goal, ways.latest(session))


class _Room:
    """The session's rows, read with a number of queries that does not grow with the class."""

    def __init__(self, session: Session, now: datetime) -> None:
        self._session, self._now = session, now
        self._participants = {each.student_id: each for each in queries.participants(session.id)}
        self.cards_won = queries.cards_won(session.id)
        self._counts = {row[0]: row[1:] for row in queries.counts(session.id)}
        self._latest: dict[UUID, list[Any]] = defaultdict(list)
        for attempt in queries.latest_rounds(session.id):
            self._latest[attempt.student].append(attempt)
        self._puzzles = sessions.latest_puzzles(session, now)
        self._seats = queries.seats_in_play(session.id)
        games = Game.objects.filter(id__in={seat.game_id for seat in self._seats}).defer("setup")
        self._games = {game.id: (game, calculae_games.state_of(game)) for game in games}
        self._tables = {table.id: table for table in queries.tables(session.id)}
        self._seat_of = {s.student_id: s for s in self._seats if s.number in self._state(s).present}

    def student(self, student: Student) -> StudentNow:
        participant, seat = self._participants.get(student.id), self._seat_of.get(student.id)
        current = self._state(seat).round if seat else None
        status = self._status(participant, seat, current)
        task = self._task(seat, current) if seat and current and status == "thinking" else None
        puzzle = self._puzzles.get(student.id)
        if puzzle and status == "ready" and not puzzle.outcome:
            status = "thinking"
        is_idle = (
            puzzle is not None and status == "thinking" and puzzle.idle_minutes >= IDLE_MINUTES
        )
        latest = self._latest[student.id]
        is_missing_all = len(latest) == queries.MISSES_RUNNING and all(map(_is_a_miss, latest))
        played, solved = self._counts.get(student.id, (0, 0))
        return StudentNow(
            id=student.id,
            name=student.name,
            status=status,
            table=participant.table_number if participant else None,
            total=self.cards_won.get(student.id, 0),
            rounds=played,
            solved=solved,
            task=task,
            puzzle=puzzle,
            is_slow=is_idle or (task is not None and task.minutes >= SLOW_MINUTES),
            misses=[attempt.written for attempt in latest] if is_missing_all else [],
        )

    def tables(self) -> list[TableNow]:
        return [
            self._table(table) for table in self._tables.values() if table.game_id in self._games
        ]

    def _table(self, table: Table) -> TableNow:
        _, state = self._games[table.game_id]
        seats = (s for s in self._seats if s.game_id == table.game_id and s.number in state.present)
        result = state.round.result if state.round else None
        robots = sum(seat.is_robot for seat in seats)
        return TableNow(table.number, state.this_round, state.phase, result, robots)

    def _state(self, seat: Seat) -> State:
        return self._games[seat.game_id][1]

    def _status(self, who: Participant | None, seat: Seat | None, current: Round | None) -> Status:
        if who and who.is_removed:
            return "removed"
        if who is None or who.joined_at is None or who.seen_at is None:
            return "missing"
        if self._now - who.seen_at > LOST_AFTER:
            return "disconnected"
        if seat is None:
            return "ready" if self._session.started_at else "waiting"
        if current is None or not current.hand_of(seat.number).cards:
            return "waiting"
        return "thinking" if seat.number in current.yet_to_choose else "ready"

    def _task(self, seat: Seat, current: Round) -> Task:
        moments = [self._games[seat.game_id][0].started_at, self._session.running_since]
        if seat.table_id:
            moments.append(self._tables[seat.table_id].dealt_at)
        elif seat.student_id:
            moments += [attempt.made_at for attempt in self._latest[seat.student_id]]
        spent = self._session.clock(self._now) - max(moment for moment in moments if moment)
        hand, check = current.hands[seat.number], current.check
        question = check.question if check and not check.is_answered else None
        return Task(
            current.result, hand.cards, hand.way, question, max(0, spent // timedelta(minutes=1))
        )


def _is_a_miss(attempt: Any) -> bool:
    """A pass on a hand with no way is not one."""
    return attempt.outcome == Attempt.Outcome.WRONG or (
        attempt.outcome == Attempt.Outcome.PASSED and bool(attempt.way)
    )
