"""Start a puzzle and apply a move. The next card is drawn as soon as the last is put down."""

from typing import Final

from msgspec.structs import replace

from games.rules.calculation import playing
from games.rules.calculation.position import Move, Position
from games.rules.calculation.state import (
    Action,
    Advise,
    Aid,
    Change,
    Counted,
    Finish,
    GiveUp,
    Hint,
    Outlook,
    Place,
    PlayerAction,
    Restart,
    Review,
    SetShow,
    Setup,
    State,
    Undo,
)
from games.rules.errors import OutOfTurnError, RefusedError
from games.rules.messages import Message, gettext_noop, say

VERSION: Final = 1
MOST_TURNS: Final = 3000
ENOUGH_MOVES: Final = gettext_noop("That is enough moves for one puzzle.")

_GIVE_UP: Final = gettext_noop("That is enough moves. Tap More, then Give up.")


def start(setup: Setup) -> State:
    position = playing.with_next_card(setup.start, setup.stock)
    return _noting_what_shows(State(setup, position, setup.show))


def apply(state: State, seat: int | None, action: Action) -> Change:
    """The state after a move, and any evidence that it gave. The coach's seat is None.

    Raises RefusedError or OutOfTurnError.
    """
    if state.phase == "won":
        raise OutOfTurnError(gettext_noop("This game is over."))
    if action.turn != state.turn:
        raise OutOfTurnError(gettext_noop("The game has moved on."))
    if isinstance(action, Advise):
        return _advised(state, action), ()
    if state.turn >= MOST_TURNS and not isinstance(action, GiveUp | Review):
        raise RefusedError(_GIVE_UP if state.phase == "playing" else ENOUGH_MOVES)
    if state.phase != "playing" and not isinstance(action, Undo | Restart | Review):
        raise OutOfTurnError(gettext_noop("This game is over."))
    state, counted = replace(state, turn=state.turn + 1, miss=None), tuple[Counted, ...]()
    if isinstance(action, Place):
        state, counted = _place(state, Move.read(action.move))
    else:
        state = _other(state, action)
    return _noting_what_shows(state), counted


def _other(state: State, action: PlayerAction) -> State:
    match action:
        case Undo(to=to):
            kept = len(state.path) - 1 if to is None else to
            return _back_to(_using(state, "undo"), kept)
        case Restart():
            return _back_to(_using(state, "restart"), 0)
        case Finish():
            return _finished(state)
        case GiveUp():
            return replace(state, phase="given_up", shows_hint=False)
        case SetShow(show=show) if state.setup.may_change_show:
            return replace(state, show=show)
        case Hint():
            return _using(state, "hint", counts=not state.shows_hint)
        case Outlook():
            return _using(state, "outlook")
        case Review() if state.phase != "playing":
            return replace(state, is_reviewed=True)
    raise RefusedError(gettext_noop("You cannot do that in this game."))


def _place(state: State, move: Move) -> Change:
    position, row = state.position, move.to_foundation
    rank = position.card_of(move)
    if row is None:
        return _moved(state, move), ()
    needed = position.needs(row)
    assert needed is not None
    slot, count = _next_slot(position, row), Counted(row + 1, position.top(row), rank, needed)
    counted = () if slot in state.known else (count,)
    state = _knowing(state, slot)
    if rank != needed:
        return replace(state, miss=_correction(count, position.ranks)), counted
    return _moved(state, move), counted


def _correction(count: Counted, ranks: int) -> Message:
    sentence = gettext_noop("%(after)s + %(step)s is %(needed)s. That row needs %(needed)s.")
    if count.wraps:
        sentence = gettext_noop(
            "%(after)s + %(step)s is %(total)s. Take away %(ranks)s: that row needs %(needed)s."
        )
    total = count.after + count.step
    return say(
        sentence, after=count.after, step=count.step, total=total, ranks=ranks, needed=count.needed
    )


def _moved(state: State, move: Move) -> State:
    position = playing.with_next_card(state.position.after(move), state.setup.stock)
    state = replace(state, position=position, path=(*state.path, str(move)), shows_hint=False)
    if position.is_won:
        return replace(state, phase="won")
    return replace(state, phase="stuck") if playing.is_stuck(position) else state


def _back_to(state: State, kept: int) -> State:
    """After giving up, keeping every placement carries on from where the player stopped."""
    if not 0 <= kept < len(state.path) + (state.phase == "given_up"):
        raise RefusedError(gettext_noop("There is nothing to take back."))
    *_, position = playing.along(state.setup.start, state.setup.stock, state.moves[:kept])
    if state.is_reviewed:  # The review has seen the stock, and may have named the next move.
        used = state.aids_used | {"outlook": state.aids_used.get("outlook", 0) + 1}
        state = _knowing(replace(state, aids_used=used, is_reviewed=False), *_next_slots(position))
    return replace(
        state,
        position=position,
        phase="playing",
        path=state.path[:kept],
        counsel={length: each for length, each in state.counsel.items() if length <= kept},
        shows_hint=False,
    )


def _finished(state: State) -> State:
    moves = playing.forced_finish(state.position)
    if moves is None:
        raise RefusedError(gettext_noop("There are still choices to make."))
    for move in moves:
        state = _moved(state, move)
    return state


def _using(state: State, aid: Aid, counts: bool = True) -> State:
    if aid not in state.setup.aids:
        raise RefusedError(gettext_noop("You cannot do that in this game."))
    return replace(state, aids_used=state.aids_used | {aid: state.aids_used.get(aid, 0) + counts})


def _advised(state: State, action: Advise) -> State:
    counsel = state.counsel | {len(state.path): action.counsel}
    state = replace(state, counsel=counsel, shows_hint=True)
    advice = action.counsel.advice
    if advice is None or advice.slot is None:
        return state
    is_neighbour = advice.covers == advice.slot + 1  # Then the reason names both.
    if advice.move.to_pile is None or is_neighbour:
        return _knowing(state, advice.slot, advice.slot + is_neighbour)
    return state


def _noting_what_shows(state: State) -> State:
    position = state.position
    if state.show == "sequence":
        return _knowing(state, *range(position.ranks * len(position.heights)))
    if state.show == "next":
        return _knowing(state, *_next_slots(position))
    return state


def _next_slot(position: Position, row: int) -> int:
    return row * position.ranks + position.heights[row]


def _next_slots(position: Position) -> list[int]:
    return [_next_slot(position, row) for row in range(len(position.heights))]


def _knowing(state: State, *slots: int) -> State:
    return replace(state, known=tuple(sorted({*state.known, *slots})))
