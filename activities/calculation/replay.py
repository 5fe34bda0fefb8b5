"""A Calculation puzzle, turn by turn, with every undo and wrong card."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Annotated, Final

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from classroom.models import Seat
from classroom.reports.parts import part_of
from classroom.reports.replays import Replay
from games.rules.calculation import state as puzzle
from games.rules.calculation.position import Move
from games.rules.calculation.views import TableView, table_view
from games.stores import puzzle_games

_PLAIN: Final = {
    puzzle.Undo: gettext_noop("Took a move back"),
    puzzle.Restart: gettext_noop("Started again"),
    puzzle.Finish: gettext_noop("Played the last cards"),
    puzzle.GiveUp: gettext_noop("Gave up"),
    puzzle.SetShow: gettext_noop("Changed what the rows show"),
    puzzle.Hint: gettext_noop("Took a hint"),
    puzzle.Outlook: gettext_noop("Asked “Can I still win?”"),
    puzzle.Review: gettext_noop("Looked at what went wrong"),
}
_ENDINGS: Final = {"won": gettext_noop("Won."), "stuck": gettext_noop("No move is left.")}


@dataclass(frozen=True, slots=True)
class Turn:
    text: str
    table: Annotated[TableView, "After it."]
    move: Move | None = None
    correct: Annotated[bool | None, "For a card offered to a row."] = None
    note: str = ""


@part_of(Replay)
@dataclass(frozen=True, slots=True)
class Turns:
    turns: Annotated[list[Turn], "Of Calculation."] = field(default_factory=list)


def of_seat(seat: Seat) -> Turns:
    actions = puzzle_games.log(seat.game)
    states = [state for state, _counted in puzzle_games.history(seat.game, len(actions))]
    turns = [Turn(_("The deal"), _table(states[0]))]
    for (_seat, action), (before, after) in zip(actions, pairwise(states), strict=True):
        if isinstance(action, puzzle.Place):
            turns.append(_placed(Move.read(action.move), before, after))
        elif not isinstance(action, puzzle.Advise):
            turns.append(Turn(_(_PLAIN[type(action)]), _table(after), note=_ending(before, after)))
    return Turns(turns)


def _placed(move: Move, before: puzzle.State, after: puzzle.State) -> Turn:
    card, row = before.position.card_of(move), move.to_foundation
    note = after.miss.render(_) if after.miss else _ending(before, after)
    if row is None:
        text = _("%(card)s on pile %(place)s") % {"card": card, "place": (move.to_pile or 0) + 1}
        return Turn(text, _table(after), move, None, note)
    text = _("%(card)s on the +%(place)s row") % {"card": card, "place": row + 1}
    return Turn(text, _table(after), move, after.miss is None, note)


def _ending(before: puzzle.State, after: puzzle.State) -> str:
    has_ended = after.phase != before.phase and after.phase in _ENDINGS
    return _(_ENDINGS[after.phase]) if has_ended else ""


def _table(state: puzzle.State) -> TableView:
    return table_view(state.position, "next")
