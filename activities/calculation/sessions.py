"""Calculation in a live session, and how the room is getting on with its shared deals."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Annotated, Final
from uuid import UUID

from django.db.models import Count, F
from django.utils.translation import gettext_lazy as _

from activities.calculation import deals, starting
from activities.calculation.models import Puzzle
from activities.calculation.names import KEY
from activities.calculation.reports import WON
from activities.calculation.settings import PuzzleSettings
from classroom.activity import Layout, SessionMode, Template
from classroom.models import Session
from classroom.reports.parts import part_of
from classroom.reports.sessions.console import Console, StudentNow
from classroom.reports.sessions.projector import Projection
from games.rules.calculation.variants import VARIANTS

IDLE_MINUTES: Final = 2  # On one move.


@dataclass(frozen=True, slots=True)
class DealNow:
    place: int
    number: int
    players: int
    winners: int


@dataclass(frozen=True, slots=True)
class PuzzleNow:
    place: Annotated[int, "Among the session's deals."]
    outcome: Annotated[str, "`won`, `lost`, or blank so far."]
    placed: int
    to_place: int
    idle_minutes: int


@part_of(StudentNow)
@dataclass(frozen=True, slots=True)
class WithPuzzleNow:
    puzzle: Annotated[PuzzleNow | None, "In Calculation."] = None


@part_of(Projection)
@dataclass(frozen=True, slots=True)
class WithDeals:
    deals: Annotated[list[DealNow], "In Calculation."] = field(default_factory=list)


class SamePuzzles(SessionMode):
    key = KEY
    label = _("Calculation")
    about = _("Everyone solves the same patience puzzles.")
    settings = (PuzzleSettings,)
    form = Layout(("variant", "puzzle_level", "show"), ("hints", "undo", "outlook", "restart"))
    plays_alone = True

    deal_ahead = staticmethod(starting.deal_ahead)
    give_a_game = staticmethod(starting.in_session)

    def prepare(self, session: Session) -> None:
        students = list(session.participants.values_list("student", flat=True))
        deals.prepare_for(PuzzleSettings.read(session.settings), students)

    def board(self, session: Session) -> Template:
        variant = VARIANTS[PuzzleSettings.read(session.settings).variant]
        return Template("calculation/board.html", {"ranks": variant.start.ranks})

    def add_to_console(self, console: Console, now: datetime) -> None:
        latest = _latest_puzzles(console.session, now)
        for student in console.students:
            if puzzle := latest.get(student.id):
                student.parts.append(WithPuzzleNow(puzzle))
                if student.status == "ready" and not puzzle.outcome:
                    student.status = "thinking"
                    student.is_slow = puzzle.idle_minutes >= IDLE_MINUTES

    def add_to_projection(self, projection: Projection) -> None:
        projection.parts.append(WithDeals(_deals_of(projection.session)))


def _deals_of(session: Session) -> list[DealNow]:
    played = Puzzle.objects.filter(seat__session=session).values_list("number")
    rows = played.annotate(players=Count("pk"), winners=Count("pk", filter=WON))
    counts = {number: (players, winners) for number, players, winners in rows}
    shared = session.shared_deals.all()
    return [DealNow(deal.place, deal.number, *counts.get(deal.number, (0, 0))) for deal in shared]


def _latest_puzzles(session: Session, now: datetime) -> dict[UUID, PuzzleNow]:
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
