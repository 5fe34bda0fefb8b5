"""A demonstration class. Its simulated students play through the same services as real ones."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from fractions import Fraction
from random import Random
from typing import Final

from django.core.exceptions import ImproperlyConfigured
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import credentials
from classroom.models import Classroom, Seat, Teacher
from classroom.services import assignments, play, roster, solitaire
from classroom.skill.simulated import SimulatedStudent
from games.rules.expression import Question
from games.stores import calculae_games
from games.transactions import writing

USERNAME: Final = "demo"
WEEKS: Final = 4
DRILLS_A_WEEK: Final = 2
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
    rng, drills = Random(1), WEEKS * DRILLS_A_WEEK
    players = {}
    for name, level, ability, accuracy in _STUDENTS:
        [enrolment] = roster.add_students(
            classroom, [name], None if level == classroom.level else level
        )
        kind = _OneRowOut if name == _WITH_A_HABIT else SimulatedStudent
        players[enrolment.student_id] = kind(rng, ability, accuracy)
    for number in range(1, drills + 1):
        is_current = number == drills
        set_at = timezone.now() - timedelta(days=7 / DRILLS_A_WEEK * (drills - number), hours=3)
        assignment = assignments.assign(
            classroom,
            title=_("Drill %(number)s") % {"number": number},
            rounds=ROUNDS,
            due_at=(set_at + timedelta(days=3)).date(),
            now=set_at,
        )
        for place, (student, simulated) in enumerate(players.items()):
            # The current drill is under way: some have not begun, and some are part of the way.
            rounds = (0, ROUNDS, ROUNDS, 4)[place % 4] if is_current else ROUNDS
            if rounds:
                began = set_at + timedelta(minutes=rng.randint(5, 90))
                seat = solitaire.start_drill(assignment.work.get(student=student), began)
                play_rounds(seat, simulated, rounds, began)
    return classroom


def play_rounds(seat: Seat, simulated: SimulatedStudent, rounds: int, now: datetime) -> None:
    """Have a simulated student play the next rounds of a game, with their check questions."""
    state = calculae_games.state_of(seat.game)
    last = state.rounds_played + rounds
    while state.rounds_played < last:
        now += timedelta(seconds=simulated.rng.randint(10, 60))
        play.make_move(seat, simulated.move(state.open_round), str(seat.game.move_count), now)
        seat.game.refresh_from_db()
        state = calculae_games.state_of(seat.game)
