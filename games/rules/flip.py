"""Flip: a sum with one card face down. The player says what that card is."""

from typing import Final, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.rules.errors import OutOfTurnError, RefusedError
from games.rules.messages import gettext_noop

VERSION: Final = 1

MOST_AT_ONCE: Final = 5
HIGHEST_VALUE: Final = 999
LONGEST_MS: Final = 600_000

Purpose = Literal["practice", "placement", "check"]
Place = Literal["left", "right", "value"]
T = TypeVar("T")


class Question(Struct, frozen=True, array_like=True):
    left: int
    op: str
    right: int
    value: int
    hidden: Place = "value"

    @property
    def answer(self) -> int:
        number: int = getattr(self, self.hidden)
        return number

    def cards_with(self, in_its_place: T) -> dict[str, int | T]:
        """By place, with something else for the one that is face down."""
        cards = {"left": self.left, "right": self.right, "value": self.value}
        return {**cards, self.hidden: in_its_place}


class Answer(Struct, frozen=True):
    number: int  # Of its question, from 1.
    value: int | None  # None is "not sure".
    ms: int


class Recall(Struct, frozen=True, tag="recall"):
    answers: tuple[Answer, ...]


class Deal(Struct, frozen=True, tag="deal"):
    questions: tuple[Question, ...]


class MarkGuesses(Struct, frozen=True, tag="guesses"):
    """The rules cannot tell a guess, since that depends on the player's usual pace."""

    numbers: tuple[int, ...]


class Stop(Struct, frozen=True, tag="stop"):
    pass


Move = Recall | Deal | MarkGuesses | Stop


class Setup(Struct, frozen=True):
    purpose: Purpose
    count: int


class Turn(Struct, frozen=True, array_like=True):
    """A question that has been answered."""

    question: Question
    value: int | None
    ms: int
    is_guess: bool = False

    @property
    def is_right(self) -> bool:
        return self.value == self.question.answer


class State(Struct, frozen=True):
    setup: Setup
    turns: tuple[Turn, ...] = ()
    waiting: tuple[Question, ...] = ()
    was_stopped: bool = False

    @property
    def is_over(self) -> bool:
        return self.was_stopped or len(self.turns) == self.setup.count

    @property
    def undealt(self) -> int:
        return 0 if self.is_over else self.setup.count - len(self.turns) - len(self.waiting)

    @property
    def score(self) -> int:
        return sum(turn.is_right and not turn.is_guess for turn in self.turns)


def apply(state: State, seat: int | None, move: Move) -> tuple[State, tuple[Turn, ...]]:
    """The new state, and any turns that the move made."""
    if isinstance(move, MarkGuesses):
        turns = (
            replace(turn, is_guess=True) if number in move.numbers else turn
            for number, turn in enumerate(state.turns, 1)
        )
        return replace(state, turns=tuple(turns)), ()
    if state.is_over:
        raise OutOfTurnError(gettext_noop("This game is over."))
    if isinstance(move, Stop):
        return replace(state, waiting=(), was_stopped=True), ()
    if isinstance(move, Deal):
        return replace(state, waiting=state.waiting + move.questions[: state.undealt]), ()
    _check_order(state, [answer.number for answer in move.answers])
    pairs = zip(state.waiting, move.answers, strict=False)
    made = tuple(Turn(question, answer.value, answer.ms) for question, answer in pairs)
    return replace(state, turns=state.turns + made, waiting=state.waiting[len(made) :]), made


def _check_order(state: State, numbers: list[int]) -> None:
    if not 1 <= len(numbers) <= MOST_AT_ONCE:
        raise RefusedError(gettext_noop("Send 1 to %(most)s answers at a time."), most=MOST_AT_ONCE)
    if numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        raise RefusedError(gettext_noop("Send the answers in order, with none left out."))
    if numbers[0] != len(state.turns) + 1:
        sentence = gettext_noop("Question %(number)s is the next to answer.")
        raise OutOfTurnError(sentence, number=len(state.turns) + 1)
    if len(numbers) > len(state.waiting):
        raise RefusedError(gettext_noop("There are more answers than questions."))
