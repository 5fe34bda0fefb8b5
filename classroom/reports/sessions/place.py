"""One student's place in a session."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import F, Q, Sum

from classroom.models import Session, Student
from classroom.reports import sights
from classroom.reports.sights import Sight

GOAL_PER_STUDENT = 20  # Cards: about ten rounds.


@dataclass(frozen=True, slots=True)
class Place:
    session: Session
    own_total: int
    class_total: int
    goal: int | None
    is_removed: bool
    game: Sight | None = None
    table: int | None = None
    seconds_left: float | None = None
    ways_shown: bool = False


def of_student(session: Session, student: Student, now: datetime) -> Place:
    participant = session.participants.filter(student=student).first()
    totals = session.seats.filter(is_robot=False).aggregate(
        own=Sum("score", filter=Q(student=student), default=0), everyone=Sum("score", default=0)
    )
    is_removed = participant is not None and participant.is_removed
    shared = session, totals["own"], totals["everyone"], goal_of(session), is_removed
    if participant is None or not participant.is_present:
        return Place(*shared)
    seats = session.seats.filter(student=student).select_related("game", "table", "shared_hand")
    if session.mode == Session.Mode.TABLES:
        seats = seats.filter(table__number=participant.table_number or 0, table__game=F("game"))
    seat = seats.order_by("id").last()
    if seat is None:
        return Place(*shared)
    deadline = seat.table.deadline if seat.table else None
    return Place(
        *shared,
        game=sights.look(seat),
        table=participant.table_number,
        seconds_left=max(0, (deadline - session.clock(now)).total_seconds()) if deadline else None,
        ways_shown=bool(seat.shared_hand and seat.shared_hand.shown_at),
    )


def goal_of(session: Session) -> int | None:
    """Unless the teacher set one, it suits those who had joined at the start."""
    if session.mode != Session.Mode.TOGETHER:
        return None
    if session.goal or not session.started_at:
        return session.goal
    starters = session.participants.filter(joined_at__lte=session.started_at).count()
    return GOAL_PER_STUDENT * (starters or max(1, session.participants.count()))


def class_total(session: Session) -> int:
    total: int = session.seats.filter(is_robot=False).aggregate(n=Sum("score", default=0))["n"]
    return total
