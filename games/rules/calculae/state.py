"""Everything that a game of Calculae knows. Only `view` may show it to a player."""

from fractions import Fraction
from typing import Annotated, Final, Literal, TypeVar

from msgspec import Struct

from games.rules.cards import Card
from games.rules.expression import Question, Rules, Step
from games.rules.messages import Message

MAX_SEATS: Final = 4
PENALTY_CARDS: Final = 3
RETRIES: Final = 5
CLASSIC_RESULTS: Final = tuple(range(1, 30))

Phase = Literal["dealing", "choosing", "calling", "finished"]
Outcome = Literal["correct", "wrong", "passed", "sat_out"]
Mark = Literal[Outcome, "helped"]  # Correct, after a hint.
Cards = tuple[Card, ...]
_T = TypeVar("_T")


class Setup(Struct, frozen=True):
    """The rules that hold for a whole game."""

    seats: int = 1  # At the start. Players may join a table, and leave it.
    rounds: int | None = None  # None is Classic: play until a pile runs out.
    hand_size: int = 5
    penalty: bool = True
    calls: bool = True
    hints: bool = False
    retries: int = RETRIES  # Unscored tries at each round of solitaire.

    def __post_init__(self) -> None:
        if not 1 <= self.seats <= MAX_SEATS:
            raise ValueError(f"Calculae seats 1 to {MAX_SEATS} players, not {self.seats}")
        if self.rounds is not None and self.rounds < 1:
            raise ValueError(f"a game has at least one round, not {self.rounds}")

    @property
    def is_classic(self) -> bool:
        return self.rounds is None

    @property
    def is_solitaire(self) -> bool:
        return self.seats == 1


class Hand(Struct, frozen=True):
    """One seat's cards for a round, with what the dealer knows about them."""

    cards: Cards
    rules: Rules = Rules()
    way: str | None = None  # The easiest solution. None: the Result cannot be made.
    difficulty: float | None = None
    level: int | None = None
    most_cards: int = 0  # The longest solution that the dealer found.


NO_HAND: Final = Hand(())  # Dealt to a seat whose player has left.


class Play(Struct, frozen=True):
    """What one seat did with one hand: its own, or a passed one that it called."""

    seat: int
    owner: Annotated[int, "Whose hand it was. For a call, another seat."]
    outcome: Outcome
    method: Literal["steps", "expression"] | None = None
    written: Annotated[str, "The answer in standard signs."] = ""
    steps: tuple[Step, ...] = ()
    fault: Message | None = None
    scored: Cards = ()
    hints: int = 0
    from_hand: tuple[int, ...] = ()

    @property
    def is_call(self) -> bool:
        return self.seat != self.owner

    @property
    def mark(self) -> Mark:
        return "helped" if self.hints and self.outcome == "correct" else self.outcome


class Check(Struct, frozen=True):
    """A question asked before a round. Playing the round without answering lets it lapse."""

    question: Question
    is_answered: bool = False
    value: Fraction | None = None  # Once answered, None is "not sure".

    @property
    def is_right(self) -> bool:
        return self.is_answered and self.value == self.question.true_value

    @property
    def shown_answer(self) -> Fraction | None:
        return self.question.true_value if self.is_answered else None


class Round(Struct, frozen=True):
    number: int
    result: int
    hands: tuple[Hand, ...]
    plays: tuple[Play, ...] = ()
    forfeits: tuple[int, ...] = ()  # Once it has closed, the cards that each seat lost.
    # Solitaire only.
    check: Check | None = None
    hints: int = 0
    retries: tuple[Play, ...] = ()

    def hand_of(self, seat: int) -> Hand:
        return self.hands[seat] if seat < len(self.hands) else NO_HAND

    def choice_of(self, seat: int) -> Play | None:
        return next((play for play in self.plays if play.seat == play.owner == seat), None)

    @property
    def yet_to_choose(self) -> tuple[int, ...]:
        return tuple(
            seat for seat, hand in enumerate(self.hands) if hand.cards and not self.choice_of(seat)
        )


class Offer(Struct, frozen=True):
    """A passed hand that is open to calls."""

    owner: int
    waiting: tuple[int, ...]  # Seats that have neither called nor declined.
    caller: int | None = None


class Player(Struct, frozen=True):
    held: Cards = ()
    score_pile: Cards = ()
    outcomes: tuple[Mark, ...] = ()  # Of their own hand, in each closed round.
    is_present: bool = True

    @property
    def solved(self) -> int:
        return self.outcomes.count("correct")


class State(Struct, frozen=True):
    setup: Setup
    players: tuple[Player, ...]
    phase: Phase = "dealing"
    round: Round | None = None
    last_round: Round | None = None
    offer: Offer | None = None
    was_stopped: bool = False  # Finished early.
    # Classic only. The piles have no order: the dealer draws from them at random.
    draw_pile: Cards = ()
    result_pile: tuple[int, ...] = ()
    discards: Cards = ()

    @property
    def rounds_played(self) -> int:
        return self.last_round.number if self.last_round else 0

    @property
    def this_round(self) -> int:
        """The number of the round that is open, or else of the next."""
        return self.rounds_played + 1

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.is_present)

    @property
    def open_round(self) -> Round:
        if self.round is None:
            raise ValueError(f"no round is open while the game is {self.phase}")
        return self.round


def replaced(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    return (*items[:index], item, *items[index + 1 :])
