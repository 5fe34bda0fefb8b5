"""How a room is getting on with its shared Calculation deals."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Count, F

from activities.calculation.results import WON
from classroom.models import Puzzle, Session


@dataclass(frozen=True, slots=True)
class DealNow:
    place: int
    number: int
    players: int
    winners: int


@dataclass(frozen=True, slots=True)
class PuzzleNow:
    place: int
    outcome: str
    placed: int
    to_place: int
    idle_minutes: int


def deals_of(session: Session) -> list[DealNow]:
    if session.mode != Session.Mode.CALCULATION:
        return []
    played = Puzzle.objects.filter(seat__session=session).values_list("number")
    counts = {
        row[0]: row[1:] for row in played.annotate(n=Count("pk"), won=Count("pk", filter=WON))
    }
    shared = session.shared_deals.all()
    return [DealNow(deal.place, deal.number, *counts.get(deal.number, (0, 0))) for deal in shared]


def latest_puzzles(session: Session, now: datetime) -> dict[UUID, PuzzleNow]:
    if session.mode != Session.Mode.CALCULATION:
        return {}
    latest: dict[UUID, PuzzleNow] = {}
    puzzles = Puzzle.objects.filter(seat__session=session).annotate(
        student=F("seat__student"), score=F("seat__score")
    )
    for each in puzzles.order_by("seat"):
        idle = session.clock(now) - max(each.played_at, session.running_since or each.played_at)
        place = latest[each.student].place + 1 if each.student in latest else 1
        minutes = max(0, idle // timedelta(minutes=1))
        outcome = "" if each.is_in_play else each.outcome
        latest[each.student] = PuzzleNow(place, outcome, each.score, each.to_place, minutes)
    return latest
