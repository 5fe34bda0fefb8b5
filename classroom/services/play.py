"""What every activity's play has in common: starting work, being allowed a move, and finishing."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from classroom import live, locks
from classroom.models import Assignment, Participant, Seat, Teacher, Work
from classroom.services import daily, gold, lms_scores
from db.prepared import one, prepared
from db.transactions import writing
from games.models import Game
from games.rules.errors import OutOfTurnError
from games.rules.messages import gettext_noop


class PausedError(OutOfTurnError):
    def __init__(self) -> None:
        super().__init__(gettext_noop("Your teacher has paused the game."))


def start(work: Work, now: datetime | None = None) -> Seat:
    """The student's game for an assignment, new or as they left it."""
    now, assignment = now or timezone.now(), work.assignment
    seat = Seat(student_id=work.student_id, assignment=assignment, classroom=assignment.classroom)
    return assignment.activity.start(seat, now)


def preview(teacher: Teacher, assignment: Assignment) -> Seat:
    """A fresh game in place of the teacher's last. It is kept out of every figure."""
    seat = Seat(teacher=teacher, assignment=assignment, classroom=assignment.classroom)
    seat = assignment.activity.start(seat, timezone.now())
    earlier = Seat.objects.filter(teacher=teacher, assignment=assignment, id__lt=seat.id)
    with writing():
        locks.for_change(assignment.classroom)
        Game.objects.filter(seats__in=earlier).delete()
    return seat


def begin_work(seat: Seat, now: datetime) -> QuerySet[Seat]:
    """Take the locks and note that the student has started. Gives their seats, oldest first.

    An activity's `start` calls this first in `writing()`, so that a double tap makes one game.
    """
    assert seat.assignment is not None
    locks.for_play(seat.classroom_id)
    seat.assignment.refresh_from_db(fields=["settings", "rounds", "opens_at"])
    if seat.student_id is None:
        return Seat.objects.none()
    if seat.assignment.opens_at and seat.assignment.opens_at > now:
        raise Work.DoesNotExist
    locks.for_student(seat.classroom_id, seat.student_id)
    own = {"assignment": seat.assignment_id, "student": seat.student_id}
    Work.objects.get(rounds_at_move=None, **own)  # They may have moved away and back.
    Work.objects.filter(started_at=None, **own).update(started_at=now)
    return Seat.objects.filter(**own).order_by("id")


@contextmanager
def moving(seat: Seat) -> Iterator[None]:
    """The transaction of a move. It locks the seat's class, and brings the seat up to date.

    Raises ObjectDoesNotExist if the seat has been erased, or has gone to another class.
    """
    with writing():
        locks.for_play(seat.classroom_id)
        fresh = one(_seats(seat.id))
        if _place_of(fresh) != _place_of(seat):
            raise Seat.DoesNotExist
        seat.classroom, seat.assignment = fresh.classroom, fresh.assignment
        seat.final_score = fresh.final_score
        yield


def check_play_is_open(seat: Seat, now: datetime | None = None) -> None:
    """Raises OutOfTurnError if a teacher has stopped the play that this seat belongs to."""
    drill = seat.assignment
    if seat.student_id and drill and (drill.archived_at or seat.classroom.archived_at):
        raise OutOfTurnError(gettext_noop("Your teacher has put this drill away."))
    if seat.student_id and drill and (True,) in _is_excused(drill.id, seat.student_id):
        raise OutOfTurnError(gettext_noop("Your teacher says you do not need to do this drill."))
    is_daily_only = seat.mode not in seat.activity.free_modes  # A puzzle can be played on for fun.
    if seat.daily and is_daily_only and daily.has_lapsed(seat.daily, now or timezone.now()):
        raise OutOfTurnError(gettext_noop("That Daily Deal is over. Your cards are safe."))
    if seat.session_id is None:
        return
    participant = one(_participants(seat.session_id, seat.student_id))
    seat.session = participant.session
    if participant.session.ended_at:
        raise OutOfTurnError(gettext_noop("This session is over."))
    if participant.is_removed:
        raise OutOfTurnError(gettext_noop("You are not in this session now."))
    if participant.session.paused_at:
        raise PausedError


def share_score(seat: Seat, score: int) -> None:
    """After a move in a session where each has their own game."""
    if seat.session:
        has_scored = Seat.objects.filter(id=seat.id).exclude(score=score).update(score=score)
        topic = live.room if has_scored and seat.session.way_to_play.has_goal else live.console
        live.announce([topic(seat.classroom_id)], live.PROGRESS)


def finish(seat: Seat, score: int, out_of: int, now: datetime) -> None:
    """The one way that a piece of work ends. It is safe to repeat, and the first ending stands.

    Whatever must follow from finished work is called from here, inside the move's transaction.
    """
    gold.award(seat, now)
    if seat.daily:
        daily.note_finished(seat.daily, out_of, now)
    if seat.assignment_id:
        work = Work.objects.filter(assignment=seat.assignment_id, student=seat.student_id)
        work.filter(finished_at=None).update(finished_at=now, score=score, out_of=out_of)
    lms_scores.note_finished(seat)


def _place_of(seat: Seat) -> object:
    return seat.classroom_id, seat.assignment_id, seat.session_id


@prepared
def _seats(id: int) -> QuerySet[Seat]:
    return Seat.objects.select_related("assignment", "classroom").filter(id=id)


@prepared
def _is_excused(assignment: UUID, student: UUID) -> QuerySet[Work, tuple[bool]]:
    return Work.objects.filter(assignment=assignment, student=student).values_list("is_excused")


@prepared
def _participants(session: UUID, student: UUID | None) -> QuerySet[Participant]:
    return Participant.objects.filter(session=session, student=student).select_related("session")
