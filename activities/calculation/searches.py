"""Ask the solver about a puzzle. It answers in a task, within a time limit."""

from datetime import datetime
from functools import partial

from django.db.models import QuerySet

from activities.calculation.names import SEARCH
from activities.calculation.player_view import PATIENCE, SECONDS
from classroom import jobs, offload
from db.transactions import after_writing, writing
from games.models import Game, Search
from games.rules.calculation.position import Move
from games.rules.calculation.state import State
from games.rules.encoding import to_json
from games.solvers.calculation.review import outlook, review
from games.stores import puzzle_games


def ask(game: Game, kind: Search.Kind, state: State, now: datetime) -> None:
    """Call this with the game locked. An answer about the same position is used again."""
    search, _ = game.searches.update_or_create(
        kind=kind, path=" ".join(state.path), defaults={"asked_at": now}
    )
    if search.answer is None:
        after_writing(partial(jobs.send, SEARCH, search.id))


def run(search_id: int, now: datetime) -> None:
    search = unanswered(now - PATIENCE).filter(id=search_id).select_related("game").first()
    if search is None:
        return
    setup, kind = puzzle_games.state_of(search.game).setup, Search.Kind(search.kind)
    question = setup.start, setup.stock, [Move.read(text) for text in search.path.split()]
    answer = offload.compute(
        partial(outlook if kind == Search.Kind.OUTLOOK else review, *question, SECONDS[kind])
    )
    with writing():
        Search.objects.filter(id=search_id).update(answer=to_json(answer))


def unanswered(since: datetime) -> QuerySet[Search]:
    return Search.objects.filter(answer__isnull=True, asked_at__gt=since)
