"""A game of Flip as its player sees it, and as a teacher replays it."""

from dataclasses import dataclass, field
from typing import Annotated, Final

from msgspec.structs import asdict

from activities.flip.dealing import AHEAD
from classroom.models import Seat
from classroom.reports.parts import part_of
from classroom.reports.player_view import PlayerView
from classroom.reports.replays import Replay
from classroom.skill import guessing
from games.rules.flip import Place, Purpose, Question, State
from games.stores import flip_games

# The page marks answers itself, so it must know which cards the server might call luck.
FOR_THE_BOARD: Final = {"hasty_ms": guessing.FOR_A_FACT.at_most, "luck_after": guessing.LUCK_AFTER}


@dataclass(frozen=True, slots=True)
class FlipQuestion:
    """Exactly one of `left`, `right` and `value` is null, and that is what is asked."""

    number: int
    left: int | None
    op: str
    right: int | None
    value: int | None


@dataclass(frozen=True, slots=True)
class FlipTurn:
    number: int
    left: int
    op: str
    right: int
    value: int
    hidden: Place
    given: Annotated[int | None, "Null is “not sure”."]
    is_right: bool
    is_guess: bool
    ms: int


@dataclass(frozen=True, slots=True)
class FlipView(PlayerView):
    purpose: Purpose
    rounds: Annotated[int, "Questions in all."]
    answered: int
    score: Annotated[int, "Right answers, without lucky guesses."]
    finished: bool
    slow_down: Annotated[bool, "The last answers look like guesses."]
    questions: Annotated[list[FlipQuestion], "The next five to ten, unless fewer remain."]
    turns: Annotated[list[FlipTurn], "Every answer, once the game is finished."]


@part_of(Replay)
@dataclass(frozen=True, slots=True)
class WithFlips:
    flips: list[FlipTurn] = field(default_factory=list)


def look(seat: Seat) -> FlipView:
    return of_state(seat, flip_games.state_of(seat.game), seat.game.move_count)


def of_state(seat: Seat, state: State, version: int) -> FlipView:
    waiting = enumerate(state.waiting[:AHEAD], len(state.turns) + 1)
    return FlipView(
        seat,
        version,
        state.setup.purpose,
        state.setup.count,
        len(state.turns),
        state.score,
        state.is_over,
        any(turn.is_guess for turn in state.turns[-1:]),
        [_face_down(number, question) for number, question in waiting],
        _turns(state) if state.is_over else [],
    )


def replay(seat: Seat) -> WithFlips:
    return WithFlips(_turns(flip_games.state_of(seat.game)))


def _face_down(number: int, question: Question) -> FlipQuestion:
    return FlipQuestion(number, op=question.op, **question.cards_with(None))


def _turns(state: State) -> list[FlipTurn]:
    return [
        FlipTurn(
            number,
            **asdict(turn.question),
            given=turn.value,
            is_right=turn.is_right,
            is_guess=turn.is_guess,
            ms=turn.ms,
        )
        for number, turn in enumerate(state.turns, 1)
    ]
