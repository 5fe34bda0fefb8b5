"""A student's games, and how each went."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Final
from uuid import UUID

from django.db.models import F, QuerySet, Sum
from django.utils.translation import gettext_lazy as _

from classroom.models import DayTotal, Puzzle, Seat
from classroom.reports.scope import Scope
from games.models import Game

_FREE_PLAY: Final = {
    Seat.Mode.CLASSIC: _("Classic solitaire"),
    Seat.Mode.ROBOTS: _("With robots"),
    Seat.Mode.PUZZLE: _("A free puzzle"),
}
_BEFORE_MOVING: Final = _("In an earlier class")


@dataclass(frozen=True, slots=True)
class Played:
    id: UUID
    game: str
    title: str
    assignment: UUID | None
    session: UUID | None
    started_at: datetime
    is_finished: bool
    rounds: int
    solved: int
    puzzle: Puzzle | None


def latest_first(scope: Scope) -> QuerySet[Seat]:
    seats = scope.seats().select_related("assignment__classroom", "session", "puzzle")
    return seats.annotate(started_at=F("game__started_at")).order_by("-started_at", "-id")


def described(seats: Sequence[Seat]) -> list[Played]:
    """For one student's seats, from `latest_first`."""
    totals = DayTotal.objects.filter(
        game__in=[seat.game_id for seat in seats], student__in={seat.student_id for seat in seats}
    )
    sums = totals.values_list("game").annotate(Sum("rounds"), Sum("solved"))
    counts = {game: (rounds, solved) for game, rounds, solved in sums}
    return [_played(seat, *counts.get(seat.game_id, (0, 0))) for seat in seats]


def _played(seat: Seat, rounds: int, solved: int) -> Played:
    puzzle = seat.puzzle if seat.mode == Seat.Mode.PUZZLE else None
    return Played(
        seat.game_id,
        Game.Kind.CALCULATION if puzzle else Game.Kind.CALCULAE,
        str(seat.drill or _FREE_PLAY.get(Seat.Mode(seat.mode), _BEFORE_MOVING)),
        seat.assignment_id,
        seat.session_id,
        vars(seat)["started_at"],
        not puzzle.is_in_play if puzzle else seat.final_score is not None,
        rounds,
        solved,
        puzzle,
    )
