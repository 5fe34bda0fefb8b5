"""Start games and make moves. A move and all that follows from it is one transaction."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils import timezone

from classroom.models import Assignment, Enrolment, Seat, Teacher, Work
from classroom.services import dealing, records, skills
from classroom.skill.focus import Shelf
from classroom.skill.levels import DEFAULT_LEVEL, LEVELS
from games import store
from games.models import Game
from games.rules import calculae
from games.rules.calculae.moves import CheckAnswer, Hint, PlayerMove, Retry
from games.rules.calculae.state import Setup, State
from games.rules.calculae.views import RoundView, View, round_view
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
        student = skills.locked(work.student_id)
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
        student = skills.locked(enrolment.student_id)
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
            events = game.make(seat.number, move, key)
            with skills.learner_at(seat) as learner:
                records.keep(seat, learner, events, now)
                _carry_on(seat, learner, game, now)
    sight = _sight(seat, game.state if settled_at is None else store.replayed(game.row, settled_at))
    return Reply(_outcome_of(move, sight.view), sight)


def review(seat: Seat) -> list[RoundView]:
    return [round_view(closed, seat.number) for closed in store.closed_rounds(seat.game)]


def _outcome_of(move: PlayerMove, view: View) -> str:
    if isinstance(move, Hint):
        return "hint"
    if isinstance(move, CheckAnswer):
        return "correct" if view.check and view.check.is_right else "wrong"
    closed = view.last_round
    assert closed is not None
    play = closed.retry if isinstance(move, Retry) else closed.play
    assert play is not None
    return play.outcome


def _start_assignment(assignment: Assignment, now: datetime, **person: Any) -> Seat:
    hand_size = Shelf(LEVELS[DEFAULT_LEVEL], assignment.deal_focus).recipe.hand_size
    setup = Setup(
        rounds=assignment.rounds, hand_size=hand_size, penalty=False, hints=assignment.hints
    )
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
        with skills.learner_at(seat) as learner:
            _carry_on(seat, learner, game, now)
    return seat


def _carry_on(seat: Seat, learner: skills.Learner, game: store.OpenGame, now: datetime) -> None:
    if game.state.phase == "dealing":
        game.make(None, dealing.next_deal(seat, learner, game.state))
    elif seat.final_score is None and (ending := calculae.outcome(game.state)):
        seat.final_score = ending.scores[seat.number]
        seat.save(update_fields=["final_score"])
        work = Work.objects.filter(assignment=seat.assignment_id, student=seat.student_id)
        work.filter(finished_at=None).update(finished_at=now)


def _sight(seat: Seat, state: State) -> Sight:
    return Sight(seat, calculae.view(state, seat.number))
