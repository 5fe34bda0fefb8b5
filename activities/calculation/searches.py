"""Ask the solver about a puzzle. It answers in a task, within a time limit."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Annotated, Final, Literal

from django.db.models import QuerySet
from msgspec.structs import replace

from activities.calculation.names import SEARCH
from classroom import jobs, offload
from classroom.models import Seat
from db.transactions import writing
from games.models import Game, Search
from games.rules.calculation.position import Move
from games.rules.calculation.state import State
from games.rules.calculation.views import TableView, table_view
from games.rules.encoding import from_json, to_json
from games.solvers.calculation.review import Finding, outlook, review
from games.stores import puzzle_games

SECONDS: Final = {Search.Kind.OUTLOOK: 3.0, Search.Kind.REVIEW: 6.0}  # The solver's time limits.
PATIENCE: Final = timedelta(seconds=30)  # For the queue as well.

Progress = Literal["searching", "done", "timed_out"]


@dataclass(frozen=True, slots=True)
class Answer:
    status: Progress
    seconds: Annotated[float, "Since it was asked for."]
    limit: Annotated[float, "The seconds that the solver may take."]
    can_win: Literal["yes", "no", "not_sure"] | None = None
    finding: Finding | None = None
    table: Annotated[TableView | None, "Just before the move in question."] = None


def ask(game: Game, kind: Search.Kind, state: State, now: datetime) -> None:
    """Call this with the game locked. An answer about the same position is used again."""
    search, _ = game.searches.update_or_create(
        kind=kind, path=" ".join(state.path), defaults={"asked_at": now}
    )
    if search.answer is None:
        jobs.send_after_commit(SEARCH, search.id)


def run(search_id: int, now: datetime) -> None:
    search = unanswered(now - PATIENCE).filter(id=search_id).select_related("game").first()
    if search is None or _has_asked_since(search):
        return
    setup, kind = puzzle_games.state_of(search.game).setup, Search.Kind(search.kind)
    question = setup.start, setup.stock, [Move.read(text) for text in search.path.split()]
    solve = outlook if kind == Search.Kind.OUTLOOK else review
    answer = offload.compute(partial(solve, *question, SECONDS[kind]))
    with writing():
        Search.objects.filter(id=search_id).update(answer=to_json(answer))


def _has_asked_since(search: Search) -> bool:
    """Only a child's latest question is worked on, or one child could fill the worker's day."""
    child = search.game.seats.values("student")
    return unanswered(search.asked_at).filter(game__seats__student__in=child).exists()


def unanswered(since: datetime) -> QuerySet[Search]:
    return Search.objects.filter(answer__isnull=True, asked_at__gt=since)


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
