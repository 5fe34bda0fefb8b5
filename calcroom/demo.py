"""A demonstration class. Its simulated students play through the same services as real ones."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from fractions import Fraction
from itertools import count
from random import Random
from typing import Any, Final

from django.core.exceptions import ImproperlyConfigured
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from activities.calculae import play
from activities.calculae.simulated import SimulatedStudent
from activities.calculation import play as puzzle_play
from activities.flip import simulated as flip_simulated
from classroom.accounts import credentials
from classroom.models import Classroom, Seat, Student, Teacher
from classroom.services import assignments, roster, sessions
from classroom.services.play import start
from db.transactions import writing
from games.rules.calculation import DRAW
from games.rules.calculation.state import Place
from games.rules.expression import Question
from games.solvers.calculation import solve
from games.stores import calculae_games, puzzle_games

USERNAME: Final = "demo"
WEEKS: Final = 4
LESSONS_A_WEEK: Final = 2
ROUNDS: Final = 10

_SURE = {"+": 0.98, "-": 0.96, "*": 0.95, "/": 0.94}
# Animals, so that nobody takes them for children: name, level, ability and accuracy.
_STUDENTS: Final = (
    ("Badger", 3, 3.2, _SURE),
    ("Falcon", 5, 5.6, _SURE),
    ("Gecko", 4, 4.2, _SURE | {"/": 0.5}),
    ("Hedgehog", 2, 2.4, _SURE | {"-": 0.55}),
    ("Koala", 3, 3.6, _SURE | {"*": 0.55}),
    ("Lynx", 4, 4.6, _SURE),
    ("Otter", 3, 3.8, _SURE),
    ("Panda", 3, 3.9, _SURE | {"*": 0.6}),
    ("Puffin", 4, 4.0, _SURE),
    ("Wombat", 3, 7.0, _SURE),
)
_WITH_A_HABIT: Final = "Panda"
_LACK_THE_SEVENS: Final = ("Hedgehog", "Koala", "Panda")
_SLOW_AT_SEVENS: Final = ("Badger", "Gecko", "Otter")
_ABSENT: Final = "Otter"
_SESSION_EVERY: Final = 4  # The other lessons are drills.

_Players = dict[Student, SimulatedStudent]


class _OneRowOut(SimulatedStudent):
    """Slips to the neighbouring table fact, so that the dashboard has a mistake to name."""

    def work_out(self, question: Question) -> Fraction:
        value = super().work_out(question)
        if question.op == "*" and value != question.true_value:
            return question.left * (question.right - 1)
        return value


@dataclass(frozen=True, slots=True)
class Visit:
    """How to sign in to the demonstration."""

    username: str
    password: str
    join_code: str
    student: str
    pin: str


def exists() -> bool:
    return _running().exists()


def prepare() -> Visit:
    """Make the class if it is not there, and undo whatever would keep a visitor out."""
    password = credentials.derived("demo", USERNAME)[:10]
    with writing():
        teacher = Teacher.objects.filter(is_demo=True).first() or _new_teacher()
        if not (teacher.is_active and teacher.check_password(password)):
            teacher.is_active = True
            teacher.set_password(password)
            teacher.save()
        classroom = _running().order_by("created_at").first() or _new_class(teacher)
    enrolment = classroom.enrolments.first() or roster.add_students(classroom, ["Badger"])[0]
    student = enrolment.student
    return Visit(USERNAME, password, classroom.join_code, student.name, credentials.pin_of(student))


def _running() -> QuerySet[Classroom]:
    return Classroom.objects.filter(is_demo=True, teachers__is_demo=True, archived_at=None)


def _new_teacher() -> Teacher:
    if Teacher.objects.filter(username=USERNAME).exists():
        raise ImproperlyConfigured(f"--demo needs the username {USERNAME}, and a teacher has it.")
    return Teacher(username=USERNAME, is_demo=True)


def _new_class(teacher: Teacher) -> Classroom:
    classroom = roster.create_class(teacher, name=_("Demonstration class"), is_demo=True)
    rng, now = Random(1), timezone.now()
    players = {}
    for name, level, ability, accuracy in _STUDENTS:
        [enrolment] = roster.add_students(
            classroom, [name], None if level == classroom.level else level
        )
        kind = _OneRowOut if name == _WITH_A_HABIT else SimulatedStudent
        players[enrolment.student] = kind(rng, ability, accuracy)
    for lessons_ago in reversed(range(WEEKS * LESSONS_A_WEEK)):
        at = now - timedelta(days=7 / LESSONS_A_WEEK * lessons_ago, hours=3)
        if lessons_ago % _SESSION_EVERY == 1:
            _hold_session(classroom, players, at.astimezone(classroom.zone).replace(hour=10))
        else:
            _set_drill(classroom, players, at, is_current=lessons_ago == 0)
    _set_flip(classroom, players, now - timedelta(days=3), purpose="check")
    _set_flip(classroom, players, now - timedelta(days=2), focus="tables", tables=[7], rounds=15)
    _set_puzzle(classroom, players, now - timedelta(days=1))
    return classroom


def _set_drill(classroom: Classroom, players: _Players, at: datetime, is_current: bool) -> None:
    assignment = assignments.assign(
        classroom,
        number=classroom.assignments.count() + 1,
        rounds=ROUNDS,
        due_at=(at + timedelta(days=3)).date(),
        now=at,
    )
    for place, (student, simulated) in enumerate(players.items()):
        # The current drill is under way: some have not begun, and some are part of the way.
        rounds = (0, ROUNDS, ROUNDS, ROUNDS // 2)[place % 4] if is_current else ROUNDS
        if rounds:
            began = at + timedelta(minutes=simulated.rng.randint(5, 90))
            seat = start(assignment.work.get(student=student), began)
            play_rounds(seat, simulated, rounds, began)


def _hold_session(classroom: Classroom, players: _Players, at: datetime) -> None:
    session = sessions.open_session(classroom, at, mode="together", rounds=ROUNDS)
    present = [student for student in players if student.name != _ABSENT]
    for student in present:
        sessions.join(session, student, now=at)
    sessions.start(session, at)
    for student in present:
        play_rounds(session.seats.get(student=student), players[student], ROUNDS, at)
    sessions.end(session, at + timedelta(minutes=15))


def _set_flip(classroom: Classroom, players: _Players, at: datetime, **settings: Any) -> None:
    assignment = assignments.assign(classroom, game="facts", now=at, **settings)
    for student, simulated in players.items():
        sevens = flip_simulated.Recall(
            0.3 if student.name in _LACK_THE_SEVENS else 0.97,
            4800 if student.name in _SLOW_AT_SEVENS else 1900,
        )
        others = flip_simulated.Recall(0.8 if student.level < 3 else 0.95, 1600)
        seat = start(assignment.work.get(student=student), at)
        flip_simulated.play_through(seat, {7: sevens}, others, simulated.rng, at)


def _set_puzzle(classroom: Classroom, players: _Players, at: datetime) -> None:
    """Every other student has played it. The first has not, so that a visitor can."""
    assignment = assignments.assign(
        classroom,
        game="calculation",
        variant="seven",
        show="nothing",
        rounds=1,
        due_at=(at + timedelta(days=7)).date(),
        now=at,
    )
    for student in list(players)[1::2]:
        seat = start(assignment.work.get(student=student), at)
        play_puzzle(seat, players[student], at)


def play_puzzle(seat: Seat, simulated: SimulatedStudent, now: datetime) -> None:
    """They follow a winning line, and miscount as often as they slip when multiplying."""
    setup = puzzle_games.state_of(seat.game).setup
    turns = count()
    for move in solve(setup.start, setup.stock).moves:
        if move == DRAW:
            continue
        tries = [str(move)]
        if move.to_pile is None and simulated.rng.random() > simulated.accuracy["*"]:
            seat.game.refresh_from_db()
            position = puzzle_games.state_of(seat.game).position
            rows = range(len(position.heights))
            wrong = [r for r in rows if position.needs(r) not in (None, position.card_of(move))]
            tries[:0] = [f"{move.source}>f{row}" for row in wrong[:1]]
        for text, turn in zip(tries, turns, strict=False):
            now += timedelta(seconds=simulated.rng.randint(3, 12))
            puzzle_play.make_move(seat, Place(turn, text), str(turn), now)


def play_rounds(seat: Seat, simulated: SimulatedStudent, rounds: int, now: datetime) -> None:
    """Have a simulated student play the next rounds of a game, with their check questions."""
    state = calculae_games.state_of(seat.game)
    last = state.rounds_played + rounds
    while state.rounds_played < last:
        now += timedelta(seconds=simulated.rng.randint(10, 60))
        play.make_move(seat, simulated.move(state.open_round), str(seat.game.move_count), now)
        seat.game.refresh_from_db()
        state = calculae_games.state_of(seat.game)
