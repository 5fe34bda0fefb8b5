"""What the whole room may see: never a level, a mistake or anyone's own score."""

from dataclasses import dataclass, field
from typing import Annotated
from uuid import UUID

from django.db.models import QuerySet

from classroom.models import Participant, Session
from classroom.reports import roll
from classroom.reports.sessions.totals import SessionReport, cards_won, goal_of
from db.prepared import prepared


@dataclass(frozen=True, slots=True)
class Arrival:
    name: Annotated[str, "First name and initial."]
    table: int | None


@dataclass(frozen=True, slots=True)
class Projection(SessionReport):
    joined: list[Arrival]
    parts: list[object] = field(default_factory=list, kw_only=True)


def of_session(session: Session) -> Projection:
    tables = dict(_tables_of_those_present(session.id))
    joined = [
        Arrival(each.short_name, tables[each.student_id] if session.started_at else None)
        for each in roll.by_short_name(session.classroom)
        if each.student_id in tables
    ]
    projection = Projection(session, sum(cards_won(session.id).values()), goal_of(session), joined)
    session.way_to_play.add_to_projection(projection)
    return projection


@prepared
def _tables_of_those_present(session: UUID) -> QuerySet[Participant, tuple[UUID, int | None]]:
    present = Participant.objects.filter(session=session).present()
    return present.values_list("student", "table_number")
