"""What the whole room may see: never a level, a mistake or anyone's own score."""

from dataclasses import dataclass, field
from typing import Annotated

from classroom.models import Session
from classroom.reports import roll
from classroom.reports.sessions.totals import SessionReport, cards_won, goal_of


@dataclass(frozen=True, slots=True)
class Arrival:
    name: Annotated[str, "First name and initial."]
    table: int | None


@dataclass(frozen=True, slots=True)
class Projection(SessionReport):
    joined: list[Arrival]
    parts: list[object] = field(default_factory=list, kw_only=True)


def of_session(session: Session) -> Projection:
    tables = dict(session.participants.present().values_list("student", "table_number"))
    joined = [
        Arrival(each.short_name, tables[each.student_id] if session.started_at else None)
        for each in roll.by_short_name(session.classroom)
        if each.student_id in tables
    ]
    projection = Projection(session, sum(cards_won(session.id).values()), goal_of(session), joined)
    session.way_to_play.add_to_projection(projection)
    return projection
