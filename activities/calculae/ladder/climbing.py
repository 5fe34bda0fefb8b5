"""Start a game against one robot, note a first win, and say how far a child has climbed."""

from dataclasses import astuple, dataclass
from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext
from msgspec.structs import replace

from activities.calculae.ladder import habits
from activities.calculae.ladder.robots import BY_KEY, BY_NAME, LADDER, Character, Lines
from activities.calculae.models import RobotWin
from activities.calculae.names import Mode
from activities.calculae.tables import deals
from classroom import locks
from classroom.models import Enrolment, Seat, Table
from db.prepared import prepared
from db.transactions import writing
from games.rules.calculae.state import State
from games.rules.errors import OutOfTurnError
from games.rules.messages import gettext_noop
from games.stores import calculae_games


@dataclass(frozen=True, slots=True)
class Opponent:
    key: str
    name: str
    rung: Annotated[int, "1 is the weakest."]
    lines: Annotated[Lines, "What it says, in the student's language."]


@dataclass(frozen=True, slots=True)
class Rung:
    robot: Opponent
    standing: Literal["beaten", "next", "locked"]


@dataclass(frozen=True, slots=True)
class Ladder:
    beaten: int
    rungs: Annotated[list[Rung], "The weakest first."]

    @property
    def next_robot(self) -> Opponent:
        """At the top, the champion again."""
        return self.rungs[min(self.beaten, len(self.rungs) - 1)].robot

    @property
    def is_climbed(self) -> bool:
        return self.beaten == len(self.rungs)


@dataclass(frozen=True, slots=True)
class LadderGame:
    robot: Opponent
    outcome: Annotated[habits.Outcome | None, "Null until it is over. Only `won` beats the robot."]
    opened: Annotated[Opponent | None, "The robot that this win has opened."]


def ladder_of(student: UUID) -> Ladder:
    beaten = _highest_beaten(student)
    rungs = [Rung(_introduced(each), "beaten") for each in LADDER[:beaten]]
    for at, each in enumerate(LADDER[beaten:]):
        rungs.append(Rung(_introduced(each), "locked" if at else "next"))
    return Ladder(beaten, rungs)


def start(enrolment: Enrolment, robot: str | None = None, now: datetime | None = None) -> Seat:
    """Their unfinished game against that robot, or else a new one. By default, against the next.

    Raises OutOfTurnError if it is still locked.
    """
    now = now or timezone.now()
    with writing():
        locks.for_student(enrolment.classroom_id, enrolment.student_id)
        within_reach = LADDER[: _highest_beaten(enrolment.student_id) + 1]
        character = BY_KEY[robot] if robot else within_reach[-1]
        if character not in within_reach:
            raise OutOfTurnError(gettext_noop("Beat the robots before this one first."))
        unfinished = enrolment.student.seats.filter(mode=Mode.LADDER, final_score=None)
        seat = unfinished.filter(game__seats__name=character.name).first()
        seat = seat or _sit_down(enrolment, character, now)
    assert seat.table_id is not None
    deals.on_the_spot(seat.table_id, now)
    return Seat.objects.get(id=seat.id)  # With the deal.


def note_any_win(seat: Seat, state: State, now: datetime) -> None:
    """After each of the child's moves. With no clock at this table, only those end a game."""
    if seat.student_id and habits.outcome_of(state) == "won":
        locks.students([seat.student_id])
        rung = BY_NAME[Seat.objects.get(game=seat.game_id, is_robot=True).name].rung
        if rung > _highest_beaten(seat.student_id):
            RobotWin.objects.create(
                student_id=seat.student_id, game=seat.game_id, rung=rung, made_at=now
            )


def game_against(name: str, seat: Seat, state: State) -> LadderGame:
    character, outcome = BY_NAME[name], habits.outcome_of(state)
    wins = RobotWin.objects.filter(student=seat.student_id)
    is_first_win = outcome == "won" and wins.filter(game=seat.game_id).exists()
    above = LADDER[character.rung :] if is_first_win else ()
    return LadderGame(_introduced(character), outcome, _introduced(above[0]) if above else None)


def _highest_beaten(student: UUID) -> int:
    return max((rung for (rung,) in _rungs_won(student)), default=0)


@prepared
def _rungs_won(student: UUID) -> QuerySet[RobotWin, tuple[int]]:
    return RobotWin.objects.filter(student=student).values_list("rung").distinct()


def _introduced(character: Character) -> Opponent:
    lines = Lines(*(line and gettext(line) for line in astuple(character.lines)))
    return Opponent(character.key, character.name, character.rung, lines)


def _sit_down(enrolment: Enrolment, character: Character, now: datetime) -> Seat:
    game = calculae_games.create(
        replace(habits.SETUP, hand_size=enrolment.classroom.hand_size), now
    )
    table = Table.objects.create(game=game)
    place = {"game": game, "table": table, "classroom": enrolment.classroom, "mode": Mode.LADDER}
    Seat.objects.create(number=habits.ROBOT, name=character.name, is_robot=True, **place)
    return Seat.objects.create(number=habits.CHILD, student=enrolment.student, **place)
