"""Start games and make moves. A move and all that follows from it is one transaction."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils import timezone

from classroom.models import Assignment, Enrolment, Seat, Student, Teacher, Work
from classroom.services import dealing, records
from games import store
from games.models import Game
from games.rules import calculae
from games.rules.calculae.events import Judged
from games.rules.calculae.moves import PlayerMove
from games.rules.calculae.state import Setup, State
from games.rules.calculae.views import View
from games.rules.errors import OutOfTurnError
from games.rules.messages import gettext_noop
from games.transactions import writing


@dataclass(frozen=True, slots=True)
class Sight:
    """A game as one person sees it."""

    seat: Seat
    view: View


@dataclass(frozen=True, slots=True)
class Reply:
    outcome: str
    game: Sight


def start_drill(work: Work, now: datetime | None = None) -> Seat:
    """The student's game for this assignment, new or as they left it."""
    now = now or timezone.now()
    with writing():
        student = _locked(work.student)
        if seat := work.assignment.seats.filter(student=student).order_by("id").last():
            return seat
        Work.objects.filter(id=work.id).update(started_at=now)
        return _start_assignment(work.assignment, now, student=student)


def start_preview(teacher: Teacher, assignment: Assignment) -> Seat:
    """A fresh game for a teacher to try. It is kept out of every figure."""
    with writing():
        Game.objects.filter(seats__teacher=teacher, seats__assignment=assignment).delete()
        return _start_assignment(assignment, timezone.now(), teacher=teacher)


def start_classic(enrolment: Enrolment, now: datetime | None = None) -> Seat:
    """The student's unfinished game of Classic solitaire, or else a new one."""
    mode = Seat.Mode.CLASSIC
    with writing():
        student = _locked(enrolment.student)
        return student.seats.filter(mode=mode, final_score=None).first() or _start(
            Setup(),
            now or timezone.now(),
            mode=mode,
            student=student,
            classroom=enrolment.classroom,
        )


def look(seat: Seat) -> Sight:
    return _sight(seat, store.state_of(seat.game))


def make_move(seat: Seat, move: PlayerMove, key: str, now: datetime | None = None) -> Reply:
    """Make the move, or repeat the reply if this key has made it already.

    Raises RefusedError or OutOfTurnError.
    """
    now = now or timezone.now()
    with store.opened(seat.game_id, now) as game:
        settled_at = game.settled_by(seat.number, move, key)
        if settled_at is None:
            if seat.student_id and seat.assignment and seat.assignment.archived_at:
                raise OutOfTurnError(gettext_noop("Your teacher has put this drill away."))
            for event in game.make(seat.number, move, key):
                if isinstance(event, Judged):
                    records.keep(seat, event, now)
            _carry_on(seat, game, now)
    sight = _sight(seat, game.state if settled_at is None else store.replayed(game.row, settled_at))
    return Reply(sight.view.outcomes[move.round - 1], sight)


def _start_assignment(assignment: Assignment, now: datetime, **person: Any) -> Seat:
    setup = Setup(rounds=assignment.rounds, penalty=False)
    return _start(
        setup,
        now,
        mode=Seat.Mode.DRILL,
        classroom=assignment.classroom,
        assignment=assignment,
        **person,
    )


def _start(setup: Setup, now: datetime, **seating: Any) -> Seat:
    with store.opened(store.create(setup, now).id, now) as game:
        seat = Seat.objects.create(game=game.row, **seating)
        _carry_on(seat, game, now)
    return seat


def _carry_on(seat: Seat, game: store.OpenGame, now: datetime) -> None:
    if game.state.phase == "dealing":
        game.make(None, dealing.next_deal(seat, game.state))
    elif seat.final_score is None and (ending := calculae.outcome(game.state)):
        seat.final_score = ending.scores[seat.number]
        seat.save(update_fields=["final_score"])
        work = Work.objects.filter(assignment=seat.assignment_id, student=seat.student_id)
        work.filter(finished_at=None).update(finished_at=now)


def _sight(seat: Seat, state: State) -> Sight:
    return Sight(seat, calculae.view(state, seat.number))


def _locked(student: Student) -> Student:
    """Two devices may start the same game at once."""
    return Student.objects.select_for_update(no_key=True).get(id=student.id)
