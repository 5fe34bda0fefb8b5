"""The three ways that a class plays Calculae live, and what the teacher's console shows of them."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Annotated, Final
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from activities.calculae import one_hand, solitaire, stocking
from activities.calculae.names import HELD, TABLES, Mode
from activities.calculae.settings import DrillSettings, TableSettings
from activities.calculae.tables import clock, deals, hosting, results, seating_plan
from classroom.activity import Layout, SessionMode, Template
from classroom.models import Participant, Seat, Session, Table
from classroom.reports.parts import part_of
from classroom.reports.sessions.console import Console, StudentNow
from classroom.reports.sessions.projector import Projection
from classroom.reports.sessions.summary import Summary
from classroom.skill.focus import WEAK_FACTS, Shelf
from classroom.skill.levels import FIRST_EXPRESSION_LEVEL, LEVELS
from db.prepared import prepared
from games.models import Game
from games.rules.calculae.state import Cards, Phase, Round, State
from games.stores import calculae_games

SLOW_MINUTES: Final = 1
_FOCUS = ("focus", "tables", "operation")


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
    hand: one_hand.RoomHand | None = None


@part_of(Summary)
@dataclass(frozen=True, slots=True)
class Outcomes:
    wins: Annotated[list[results.TableWin], "In Tables."] = field(default_factory=list)
    hands: list[one_hand.RoomHand] = field(default_factory=list)


class _Live(SessionMode):
    settings = (DrillSettings, TableSettings)

    def board(self, session: Session) -> Template:
        tables = TableSettings.read(session.settings)
        context = {"tables": tables, "first_expression_level": FIRST_EXPRESSION_LEVEL}
        return Template("calculae/live.html", context)

    def add_to_console(self, console: Console, now: datetime) -> None:
        _add_hands_and_tables(console, now)


class Tables(_Live):
    key = TABLES
    label = _("Tables")
    about = _("Groups of three or four play one another.")
    form = Layout(
        more=(
            *("style", "seating", "answering", "rounds", "robots", "calls", "penalty"),
            ("round_seconds", "last_seconds"),
            ("offer_seconds", "call_seconds"),
        ),
        help_texts={"round_seconds": _("Leave it empty for no timer.")},
    )

    def repeat(self, last: Session, session: Session) -> None:
        if _teacher_seats_them(last):
            seating_plan.copy_plan(last, session)

    def start(self, session: Session, now: datetime, ahead: object) -> None:
        seating_plan.seat_everyone(session, now)

    def after_start(self, session: Session, now: datetime) -> None:
        for table in _tables(session.id)[: hosting.TABLES_AT_ONCE]:
            deals.on_the_spot(table.id, now)

    def give_a_game(self, participant: Participant, now: datetime, ahead: object = None) -> None:
        seating_plan.find_a_table(participant, now)

    def withdraw(self, participant: Participant, now: datetime) -> None:
        if participant.table_number:
            hosting.reseat(participant.session, participant.table_number, now)

    def end(self, session: Session, now: datetime) -> None:
        """Answers already handed in are revealed and counted."""
        for table in _tables(session.id)[: hosting.TABLES_AT_ONCE]:
            hosting.stop(table.id, now)

    def after_end(self, session: Session, now: datetime) -> None:
        clock.stop_unfinished(session.card_tables.all(), now)

    def add_to_summary(self, summary: Summary) -> None:
        summary.parts.append(Outcomes(wins=results.wins_in(summary.session)))

    def help_for_teacher(self, session: Session) -> str:
        if _teacher_seats_them(session):
            return gettext("Tap a name to choose their table. Anyone left is seated by skill.")
        return ""


class Together(_Live):
    key = Mode.TOGETHER.value
    label = _("Together")
    about = _("Each child's own drill adds to one class total.")
    form = Layout(_FOCUS, ("answering", "hints", "rounds", "goal", "check_questions"))
    plays_alone = has_goal = True

    def prepare(self, session: Session) -> None:
        focus = DrillSettings.read(session.settings).deal_focus
        if focus.kind != WEAK_FACTS:
            levels = session.participants.values_list("student__level", flat=True)
            stocking.ask_for({Shelf(LEVELS[level], focus) for level in levels})

    def give_a_game(self, participant: Participant, now: datetime, ahead: object = None) -> None:
        session = participant.session
        if not session.seats.filter(student=participant.student_id, final_score=None).exists():
            setup = solitaire.setup_for(session)
            solitaire.start_in_session(participant, setup, now, mode=Mode.TOGETHER)


class OneHand(_Live):
    key = Mode.ONE_HAND.value
    label = _("One hand")
    about = _("The same cards for all, then discuss the ways.")
    form = Layout(_FOCUS, ("answering",))

    def start(self, session: Session, now: datetime, ahead: object) -> None:
        one_hand.deal(session, now)

    def give_a_game(self, participant: Participant, now: datetime, ahead: object = None) -> None:
        one_hand.hand_to(participant, now)

    def seats_taken(self, session: Session) -> QuerySet[Seat]:
        return session.seats.filter(shared_hand=session.shared_hands.last())

    def add_to_projection(self, projection: Projection) -> None:
        projection.parts.append(one_hand.projected(projection.session))

    def add_to_summary(self, summary: Summary) -> None:
        summary.parts.append(Outcomes(hands=one_hand.room_hands(summary.session)))


def _teacher_seats_them(session: Session) -> bool:
    return TableSettings.read(session.settings).seating == TableSettings.Seating.CHOSEN


def _add_hands_and_tables(console: Console, now: datetime) -> None:
    session = console.session
    seats = _seats_in_play(session.id)
    games = {game.id: game for game in _games_in_play(session.id)}
    states = {id: calculae_games.state_of(game) for id, game in games.items()}
    # A game may have ended between the two reads.
    seats = [s for s in seats if s.game_id in states and s.number in states[s.game_id].present]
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
            starts = games[seat.game_id].started_at, session.running_since, dealt_at
            task = _task(current, seat, session.clock(now) - max(filter(None, starts)))
            student.status, student.is_slow = "thinking", task.minutes >= SLOW_MINUTES
            student.parts.append(WithTask(task))
        else:
            student.status = "ready"
    shown = [_table(table, states[id], seats) for id, table in tables.items() if table.wait != HELD]
    console.parts.append(Room(shown, one_hand.room_hand(session)))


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


def _in_play(session: UUID) -> QuerySet[Seat]:
    is_open = Q(shared_hand=None) | Q(shared_hand__shown_at=None)
    return Seat.objects.filter(is_open, session=session, final_score=None)


@prepared
def _seats_in_play(session: UUID) -> QuerySet[Seat]:
    return _in_play(session).only("game", "number", "student", "is_robot")


@prepared
def _games_in_play(session: UUID) -> QuerySet[Game]:
    return Game.objects.filter(id__in=_in_play(session).values("game")).defer("setup")
