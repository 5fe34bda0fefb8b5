"""A store for each game."""

from typing import Final

from games.models import Game
from games.rules import calculae, flip
from games.rules.calculae.moves import Event, Move, RoundClosed
from games.rules.calculae.state import Round, Setup, State
from games.rules.calculation import engine as calculation
from games.rules.calculation import state as puzzle
from games.store import OpenGame, Store

OpenCalculae = OpenGame[State, Move, Event]

calculae_games: Final[Store[Setup, State, Move, Event]] = Store(
    "calculae",
    calculae.VERSION,
    (Setup, State, Move),
    calculae.start,
    calculae.apply,
    is_over=lambda state: state.phase == "finished",
)
puzzle_games: Final[Store[puzzle.Setup, puzzle.State, puzzle.Action, puzzle.Counted]] = Store(
    "calculation",
    calculation.VERSION,
    (puzzle.Setup, puzzle.State, puzzle.Action),
    calculation.start,
    calculation.apply,
    is_over=lambda state: state.phase != "playing",
)
flip_games: Final[Store[flip.Setup, flip.State, flip.Move, flip.Turn]] = Store(
    "facts",
    flip.VERSION,
    (flip.Setup, flip.State, flip.Move),
    flip.State,
    flip.apply,
    is_over=lambda state: state.is_over,
)


def closed_rounds(row: Game) -> list[Round]:
    return [
        state.last_round
        for state, events in calculae_games.history(row)
        if state.last_round and any(isinstance(event, RoundClosed) for event in events)
    ]
