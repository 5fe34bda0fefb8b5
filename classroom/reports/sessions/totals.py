"""The cards won in a session and its goal, which each of its reports shows."""

from dataclasses import dataclass
from typing import Annotated
from uuid import UUID

from django.db.models import QuerySet, Sum

from classroom.models import Seat, Session
from db.prepared import prepared


@dataclass(frozen=True, slots=True)
class SessionReport:
    session: Session
    class_total: Annotated[int, "Cards won by students."]
    goal: int | None

    @property
    def milestone(self) -> Annotated[int, "The highest multiple of the goal reached, or 0."]:
        return self.class_total - self.class_total % self.goal if self.goal else 0

    @property
    def next_milestone(self) -> Annotated[int | None, "Null with no goal."]:
        return self.milestone + self.goal if self.goal else None


def cards_won(session: UUID) -> dict[UUID, int]:
    """By student. A robot's cards count for nobody."""
    return dict(_cards_won(session))


@prepared
def _cards_won(session: UUID) -> QuerySet[Seat, tuple[UUID, int]]:
    seats = Seat.objects.filter(session=session, student__participations__session=session)
    return seats.values_list("student").annotate(Sum("score"))


def goal_of(session: Session) -> int | None:
    """Unless the teacher set one, it suits those who had joined at the start."""
    if not session.way_to_play.has_goal:
        return None
    if session.goal or not session.started_at:
        return session.goal
    starters = session.participants.filter(joined_at__lte=session.started_at).count()
    return session.way_to_play.goal_per_student * (starters or max(1, session.participants.count()))
