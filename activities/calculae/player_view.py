"""A game as one player sees it, with the names of those at the table."""

from dataclasses import dataclass
from typing import Annotated, Any
from uuid import UUID

from django.db.models import OuterRef, QuerySet, Subquery
from msgspec.structs import replace

from activities.calculae.ladder import climbing, habits
from activities.calculae.names import Mode
from classroom.models import Attempt, Enrolment, Seat
from classroom.reports.player_view import PlayerView
from classroom.rewards.catalogue import Look
from classroom.rosters.names import numbered, short_name
from classroom.skill import guessing
from classroom.skill.levels import LAST_EARLY_LEVEL
from db.prepared import prepared
from games.rules import calculae
from games.rules.calculae import negatives
from games.rules.calculae.state import State
from games.rules.calculae.views import RoundView, SeatView, View, round_view
from games.stores import calculae_games, closed_rounds


@dataclass(frozen=True, slots=True)
class Neighbour:
    view: SeatView
    name: Annotated[str, "Blank in solitaire, and for an erased student."] = ""
    is_robot: bool = False
    carried: Annotated[int, "Cards won in the session's other games."] = 0
    look: Annotated[Look | None, "A child's, unless the class has the collection off."] = None


@dataclass(frozen=True, slots=True)
class GameView(PlayerView):
    view: View
    seats: list[Neighbour]
    slow_down: Annotated[bool, "Their last rounds look like guesses."] = False
    ladder: Annotated[climbing.LadderGame | None, "In a game on the robot ladder."] = None


@prepared
def _seats_at(game: UUID) -> QuerySet[Seat, tuple[Any, ...]]:
    own = Enrolment.objects.filter(student=OuterRef("student"), classroom=OuterRef("classroom"))
    namesake = Subquery(own.order_by().values("namesake"))
    columns = ("number", "name", "is_robot", "carried", "student__name", "classroom__language")
    chosen = ("classroom__collection_off", "student__companion", "student__back", "student__felt")
    return Seat.objects.filter(game=game).values_list(*columns, namesake, *chosen)


def seated_at(game: UUID) -> dict[int, tuple[str, bool, int, Look | None]]:
    """By seat: what a `Neighbour` holds after its view."""
    seated: dict[int, tuple[str, bool, int, Look | None]] = {}
    for number, name, is_robot, carried, child, language, namesake, off, *keys in _seats_at(game):
        if namesake:  # A child, who has not been removed from the class.
            shown = numbered(short_name(child, language), namesake)
            seated[number] = shown, False, carried, None if off else Look(*keys)
        elif is_robot:
            seated[number] = name, True, carried, None
    return seated


def look(seat: Seat) -> GameView:
    return of_state(seat, calculae_games.state_of(seat.game), seat.game.move_count)


def of_state(seat: Seat, state: State, version: int) -> GameView:
    view = calculae.view(state, seat.number)
    last_level = view.last_round.level if view.last_round else None
    if negatives.are_in(view) and is_at_an_early_level(seat, view.level, last_level):
        view = negatives.hidden_in(view)
    if view.last_round:
        view = replace(view, last_round=_as_shown(seat, view.last_round))
    known = seated_at(seat.game_id) if seat.table_id else {}
    seats = [Neighbour(each, *known.get(number, ())) for number, each in enumerate(view.seats)]
    ladder = None
    if seat.mode == Mode.LADDER and habits.ROBOT in known:  # Unless it has just been erased.
        ladder = climbing.game_against(seats[habits.ROBOT].name, seat, state)
    return GameView(seat, version, view, seats, _is_guessing(seat, state), ladder)


def is_at_an_early_level(seat: Seat, *dealt_at: int | None) -> bool:
    """Now, or when these hands were dealt, since an answer can move a child up."""
    levels = (*dealt_at, seat.student.level if seat.student else None)
    return any(level <= LAST_EARLY_LEVEL for level in levels if level)


def _is_guessing(seat: Seat, state: State) -> bool:
    last = state.players[seat.number].outcomes[-1:]
    if not (seat.student_id and state.last_round) or "correct" in last:
        return False
    found = _haste_in(seat.id, state.last_round.number)
    return any(haste >= guessing.RUN for (haste,) in found)


@prepared
def _haste_in(seat: int, round: int) -> QuerySet[Attempt, tuple[int]]:
    tries = Attempt.objects.filter(seat=seat, round=round, kind=Attempt.Kind.ROUND)
    return tries.values_list("haste")


def review(seat: Seat) -> list[RoundView]:
    closed = closed_rounds(seat.game)
    retries = calculae_games.state_of(seat.game).setup.retries
    shown = [_as_shown(seat, round_view(each, seat.number, retries)) for each in closed]
    return [
        negatives.hidden_in_round(each) if is_at_an_early_level(seat, each.level) else each
        for each in shown
    ]


def _as_shown(seat: Seat, closed: RoundView) -> RoundView:
    """Classmates are still working on a shared hand, so no player is shown its solution."""
    is_shared = seat.shared_hand_id or seat.mode == Mode.DAILY_HAND
    return replace(closed, way=None) if is_shared else closed
