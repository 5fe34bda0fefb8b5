"""A puzzle as its player sees it, and the solver's answers about it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, Final, Literal

from msgspec.structs import replace

from activities.calculation.models import Puzzle
from classroom.models import Seat
from classroom.reports.player_view import PlayerView
from games.models import Search
from games.rules.calculation.state import State
from games.rules.calculation.views import TableView, View, table_view, view
from games.rules.encoding import from_json
from games.solvers.calculation.review import Finding
from games.stores import puzzle_games

SECONDS: Final = {Search.Kind.OUTLOOK: 3.0, Search.Kind.REVIEW: 6.0}  # The solver's time limits.
PATIENCE: Final = timedelta(seconds=30)  # For the queue as well.

Progress = Literal["searching", "done", "timed_out"]


@dataclass(frozen=True, slots=True)
class PuzzleView(PlayerView):
    view: View
    place: Annotated[int | None, "Among the puzzles of its assignment or session, from 1."]
    is_replay: bool


@dataclass(frozen=True, slots=True)
class Answer:
    status: Progress
    seconds: Annotated[float, "Since it was asked for."]
    limit: Annotated[float, "The seconds that the solver may take."]
    can_win: Literal["yes", "no", "not_sure"] | None = None
    finding: Finding | None = None
    table: Annotated[TableView | None, "Just before the move in question."] = None


def look(seat: Seat) -> PuzzleView:
    return of_state(seat, puzzle_games.state_of(seat.game), seat.game.move_count)


def of_state(seat: Seat, state: State, version: int) -> PuzzleView:
    place = None
    if seat.drill:
        own = Seat.objects.filter(student=seat.student_id, teacher=seat.teacher_id, id__lte=seat.id)
        place = own.filter(assignment=seat.assignment_id, session=seat.session_id).count()
    is_replay = Puzzle.objects.filter(seat=seat, is_replay=True).exists()
    return PuzzleView(seat, version, view(state), place, is_replay)


def answers(seat: Seat, now: datetime) -> dict[str, Answer | None]:
    """By kind of search, for the position that the game is in now."""
    state = puzzle_games.state_of(seat.game)
    found: dict[str, Answer | None] = dict.fromkeys(Search.Kind.values)
    for search in seat.game.searches.filter(path=" ".join(state.path)):
        found[search.kind] = _answer(search, state, now - search.asked_at)
    return found


def _answer(search: Search, state: State, waited: timedelta) -> Answer:
    times = waited.total_seconds(), SECONDS[Search.Kind(search.kind)]
    if search.answer is None:
        return Answer("timed_out" if waited > PATIENCE else "searching", *times)
    if search.kind == Search.Kind.OUTLOOK:
        return Answer("done", *times, can_win=search.answer)
    finding: Finding = from_json(search.answer, Finding)
    if "hint" not in state.setup.aids and "undo" in state.setup.aids:
        finding = replace(finding, better=None)  # They could play on with it, as with a hint.
    return Answer("done", *times, finding=finding, table=table_view(finding.position, state.show))
