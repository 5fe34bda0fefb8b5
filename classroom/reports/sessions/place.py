"""One student's place in a session."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.db.models import F, Q, QuerySet, Sum

from classroom.models import Participant, Seat, Session, Student
from classroom.reports.player_view import PlayerView
from classroom.reports.sessions.totals import SessionReport, goal_of
from db.prepared import first, prepared


@dataclass(frozen=True, slots=True)
class Place(SessionReport):
    own_total: int
    is_removed: bool
    has_joined: Annotated[bool, "Signing out in the lobby, on any device, undoes it."]
    game: Annotated[PlayerView | None, "Null until the student is seated."] = None
    table: int | None = None
    seconds_left: Annotated[float | None, "On the table's clock. An untimed child has none."] = None
    ways_shown: Annotated[bool, "The room's shared hand is closed."] = False


def of_student(session: Session, student: Student, now: datetime) -> Place:
    participant = first(_participants(session.id, student.id))
    totals = dict(_totals(session.id, student.id))
    is_removed = participant is not None and participant.is_removed
    has_joined = participant is not None and participant.joined_at is not None
    class_total, own_total = sum(totals.values()), totals.get(True, 0)
    shared = session, class_total, goal_of(session), own_total, is_removed, has_joined
    seats = []
    if participant and participant.is_present:
        seats = _latest_seats(session.id, student.id, participant.table_number)
    if not seats:
        return Place(*shared)
    [seat] = seats
    deadline = seat.table.deadline if seat.table and not student.is_untimed else None
    return Place(
        *shared,
        game=seat.activity.view(seat),
        table=seat.table.number if seat.table else None,
        seconds_left=max(0, (deadline - session.clock(now)).total_seconds()) if deadline else None,
        ways_shown=bool(seat.shared_hand and seat.shared_hand.shown_at),
    )


@prepared
def _participants(session: UUID, student: UUID) -> QuerySet[Participant]:
    return Participant.objects.filter(session=session, student=student)


@prepared
def _totals(session: UUID, student: UUID) -> QuerySet[Seat, tuple[bool, int]]:
    """The student's own cards under True, and their classmates' under False.

    Every screen in the room asks, so it reads two rows where `cards_won` reads one for each child.
    """
    seats = Seat.objects.filter(session=session, student__isnull=False)
    return seats.annotate(own=Q(student=student)).values_list("own").annotate(Sum("score"))


@prepared
def _latest_seats(session: UUID, student: UUID, table: int | None) -> QuerySet[Seat]:
    seats = Seat.objects.filter(session=session, student=student)
    if table is not None:
        seats = seats.filter(table__number=table, table__game=F("game"))
    return seats.select_related("game", "table", "shared_hand").order_by("-id")[:1]
