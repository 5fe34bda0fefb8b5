"""A student's games, how each went, and its replay."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Final
from uuid import UUID

from django.db.models import F, QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.activity import ACTIVITIES
from classroom.models import DayTotal, Seat
from classroom.models.totals import ANSWERED
from classroom.reports.scope import Scope

_BEFORE_MOVING: Final = _("In an earlier class")


@dataclass(slots=True)
class Played:
    seat: Seat
    id: UUID
    game: str
    title: str
    assignment: UUID | None
    session: UUID | None
    started_at: datetime
    is_finished: bool
    rounds: int
    solved: int
    parts: list[object] = field(default_factory=list, kw_only=True)


@dataclass(frozen=True, slots=True)
class Replay:
    played: Played
    parts: list[object]


def latest_first(scope: Scope) -> QuerySet[Seat]:
    seats = scope.seats().select_related("assignment__classroom", "session", "daily_game")
    return seats.annotate(started_at=F("game__started_at")).order_by("-started_at", "-id")


def described(seats: Sequence[Seat]) -> list[Played]:
    """For one student's seats, from `latest_first`."""
    totals = DayTotal.objects.filter(
        game__in=[seat.game_id for seat in seats], student__in={seat.student_id for seat in seats}
    )
    sums = totals.values_list("game").annotate(**ANSWERED)
    counts = {game: (rounds, solved) for game, rounds, solved in sums}
    games = [_played(seat, *counts.get(seat.game_id, (0, 0))) for seat in seats]
    for key, activity in ACTIVITIES.items():
        activity.reports.add_to_games([each for each in games if each.game == key])
    return games


def replay(seat: Seat) -> Replay:
    return Replay(described([seat])[0], [seat.activity.replay(seat)])


def _played(seat: Seat, rounds: int, solved: int) -> Played:
    return Played(
        seat,
        seat.game_id,
        seat.activity.key,
        _title_of(seat),
        seat.assignment_id,
        seat.session_id,
        vars(seat)["started_at"],
        seat.final_score is not None,
        rounds,
        solved,
    )


def _title_of(seat: Seat) -> str:
    if seat.daily:
        deal = gettext("Practise more") if seat.daily.is_extra else gettext("Daily Deal")
        return f"{deal}: {seat.activity.name}"
    return str(seat.drill or seat.activity.free_modes.get(seat.mode, _BEFORE_MOVING))
