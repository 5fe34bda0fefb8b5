"""What the whole room may see: never a level, a mistake or anyone's own score."""

from dataclasses import dataclass, replace

from activities.calculae import ways
from activities.calculae.ways import RoomHand
from activities.calculation import sessions
from activities.calculation.sessions import DealNow
from classroom.models import Session
from classroom.reports import roll
from classroom.reports.sessions import console_queries, place


@dataclass(frozen=True, slots=True)
class Arrival:
    name: str
    table: int | None


@dataclass(frozen=True, slots=True)
class Projection:
    session: Session
    joined: list[Arrival]
    class_total: int
    goal: int | None
    hand: RoomHand | None
    solution: str | None  # Of the shared hand, when the ways are shown and nobody found one.
    deals: list[DealNow]


def of_session(session: Session) -> Projection:
    tables = dict(session.participants.present().values_list("student", "table_number"))
    joined = [
        Arrival(each.short_name, tables[each.student_id] if session.started_at else None)
        for each in roll.of_class(session.classroom)
        if each.student_id in tables
    ]
    hand, solution = ways.latest(session), None
    if hand and hand.shared.shown_at is None:
        hand = replace(hand, ways=[])
    elif hand and not hand.ways:
        solution = hand.shared.hand.way
    total, goal = sum(console_queries.cards_won(session.id).values()), place.goal_of(session)
    return Projection(session, joined, total, goal, hand, solution, sessions.deals_of(session))
