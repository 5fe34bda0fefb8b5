"""Who won each of a session's games."""

from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Annotated
from uuid import UUID

from django.db.models import Q

from classroom.models import Session
from games.rules.calculae.engine import outcome
from games.stores import calculae_games


@dataclass(frozen=True, slots=True)
class TableWin:
    table: int
    students: Annotated[list[UUID], "The winners. A tie is shared."]
    robots: Annotated[list[str], "The names of any robots among the winners."]
    cards: int
    was_stopped: Annotated[bool, "They were ahead when play was stopped."]


def wins_in(session: Session) -> list[TableWin]:
    """By table, and then in the order played. The engine names them, as it does for the players."""
    came = Q(is_robot=True) | Q(student__in=session.participants.values("student"))
    ended = session.seats.filter(came).exclude(final_score=None).select_related("game", "table")
    wins = []
    in_order = ended.order_by("table__number", "game__started_at", "game", "number")
    for game, seats in groupby(in_order, attrgetter("game")):
        state = calculae_games.state_of(game)
        ending = outcome(state)
        winners = [seat for seat in seats if ending and seat.number in ending.winners]
        if winners and (table := winners[0].table):
            students = [seat.student_id for seat in winners if seat.student_id]
            robots = [seat.name for seat in winners if seat.is_robot]
            cards = winners[0].score
            wins.append(TableWin(table.number, students, robots, cards, state.was_stopped))
    return wins
