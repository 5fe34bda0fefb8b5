"""Make a move in a puzzle, keep its record in step, and show it to its player."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Final

from django.db.models import TextField, Value
from django.db.models.functions import Concat
from django.utils import timezone

from activities.calculation import reports, searches
from activities.calculation.models import CountingTry, Puzzle
from classroom import live, locks
from classroom.models import Seat
from classroom.reports.player_view import PlayerView
from classroom.services import ledger
from classroom.services.play import check_play_is_open, finish, moving
from games.models import Search
from games.rules.calculation import engine
from games.rules.calculation import state as rules
from games.rules.calculation.state import Counsel, Counted, PlayerAction, State
from games.rules.calculation.views import View, view
from games.rules.errors import RefusedError
from games.solvers.calculation import Coach
from games.stores import puzzle_games

# The rules let a lost puzzle be reviewed for ever, and stored games must still replay under them.
SPARE_TURNS: Final = 20

_SEARCHES = {rules.Outlook: Search.Kind.OUTLOOK, rules.Review: Search.Kind.REVIEW}


@dataclass(frozen=True, slots=True)
class PuzzleView(PlayerView):
    view: View
    place: Annotated[int | None, "Among the puzzles of its assignment or session, from 1."]
    is_replay: bool
    invites_counting: Annotated[bool, "At the start, if they have won before and could hide more."]


@dataclass(frozen=True, slots=True)
class Reply:
    outcome: Annotated[str, "`placed` or `wrong` for a card, and else `done`."]
    game: PuzzleView


def make_move(seat: Seat, action: PlayerAction, key: str, now: datetime | None = None) -> Reply:
    """Make the move, or repeat the reply if this key has made it already.

    Raises RefusedError or OutOfTurnError.
    """
    now = now or timezone.now()
    # The coach thinks before the lock is taken. If the game moves on, the turn no longer matches.
    counsel = _counsel(seat, action) if isinstance(action, rules.Hint) else None
    with moving(seat), puzzle_games.opened(seat.game_id, now) as game:
        settled_at = game.settled_by(seat.number, action, key)
        if settled_at is None:
            check_play_is_open(seat)
            if game.state.turn >= engine.MOST_TURNS + SPARE_TURNS:
                raise RefusedError(engine.ENOUGH_MOVES)
            counted = game.make(seat.number, action, key)
            if counsel:
                game.make(None, rules.Advise(game.state.turn, counsel))
            if kind := _SEARCHES.get(type(action)):
                searches.ask(game.row, kind, game.state, now)
            _keep_records(seat, game.state, counted, now)
    state = game.state_at(settled_at)
    outcome = ("wrong" if state.miss else "placed") if isinstance(action, rules.Place) else "done"
    return Reply(outcome, _view_of(seat, state, settled_at or game.row.move_count))


def look(seat: Seat) -> PuzzleView:
    return _view_of(seat, puzzle_games.state_of(seat.game), seat.game.move_count)


def _view_of(seat: Seat, state: State, version: int) -> PuzzleView:
    place = None
    if seat.drill:
        own = Seat.objects.filter(student=seat.student_id, teacher=seat.teacher_id, id__lte=seat.id)
        place = own.filter(assignment=seat.assignment_id, session=seat.session_id).count()
    is_replay = Puzzle.objects.filter(seat=seat, is_replay=True).exists()
    return PuzzleView(seat, version, view(state), place, is_replay, _invites_counting(seat, state))


def _invites_counting(seat: Seat, state: State) -> bool:
    """While the rows show what comes next, a puzzle can be won with no arithmetic."""
    if state.turn or state.show == "nothing" or not state.setup.may_change_show:
        return False
    return Puzzle.objects.filter(reports.WON, seat__student=seat.student_id).exists()


def _counsel(seat: Seat, hint: rules.Hint) -> Counsel | None:
    seat.game.refresh_from_db()
    state = puzzle_games.state_of(seat.game)
    if state.turn != hint.turn or "hint" not in state.setup.aids:
        return None
    if earlier := state.counsel.get(len(state.path)):
        return earlier
    coach = Coach(state.labels)
    return Counsel(coach.explain(state.position), coach.labels)


def _keep_records(seat: Seat, state: State, counted: tuple[Counted, ...], now: datetime) -> None:
    """A teacher's preview has no Puzzle row, so it leaves nothing."""
    if seat.student_id is None:
        return
    locks.students([seat.student_id])  # Two of their puzzles may end at once.
    used, is_over = state.aids_used, state.phase != "playing"
    outcome = Puzzle.Outcome.WON if state.phase == "won" else Puzzle.Outcome.LOST
    tries = CountingTry.objects.bulk_create(
        CountingTry(
            puzzle_id=seat.id,
            step=each.step,
            after=each.after,
            offered=each.offered,
            correct=each.offered == each.needed,
            wraps=each.wraps,
            made_at=now,
        )
        for each in counted
    )
    marks = "".join(each.mark for each in tries)
    Puzzle.objects.filter(seat=seat).update(
        is_in_play=not is_over,
        played_at=now,
        marks=Concat("marks", Value(marks), output_field=TextField()),
        **{f"{aid}s": count for aid, count in used.items()},
        **({"outcome": outcome, "placed": state.placed} if is_over else {}),
    )
    final = {"final_score": state.placed} if is_over else {}
    Seat.objects.filter(id=seat.id).update(score=state.placed, **final)
    if state.phase == "won" and not Puzzle.objects.get(seat=seat).is_replay:
        ledger.pay(seat, state.placed - used.get("hint", 0), now)
    if is_over and seat.daily:
        finish(seat, state.phase == "won", 1, now)
    if is_over and seat.assignment:
        key = seat.assignment.id, seat.student_id
        played, won = reports.progress_of([key[0]], [key[1]])[key]
        if played >= seat.assignment.rounds:
            finish(seat, won, seat.assignment.rounds, now)
    if seat.session_id:
        live.announce([live.console(seat.classroom_id)], live.PROGRESS)
