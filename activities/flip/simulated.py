"""A simulated student, for the demonstration class and the benchmarks."""

from collections.abc import Callable
from datetime import datetime, timedelta
from random import Random
from typing import Final

from activities.flip import play
from activities.flip.questions import fact_in
from classroom.models import Seat
from classroom.skill.facts import Fact
from games.rules import flip
from games.stores import flip_games

# Whether they get a fact right, and their milliseconds to the first digit.
Recall = Callable[[Fact], tuple[bool, int]]

TYPING_MS: Final = 800


def play_through(seat: Seat, recall: Recall, rng: Random, now: datetime) -> datetime:
    """Gives the time at which they finish."""

    def answer(number: int, question: flip.Question) -> flip.Answer:
        is_right, ms = recall(fact_in(question))
        slip = 0 if is_right else rng.choice([n for n in (-3, -2, 2, 3, 5) if n > -question.answer])
        return flip.Answer(number, question.answer + slip, ms)

    while not (state := flip_games.state_of(seat.game)).is_over:
        waiting = enumerate(state.waiting[: flip.MOST_AT_ONCE], len(state.turns) + 1)
        answers = tuple(answer(number, question) for number, question in waiting)
        now += timedelta(milliseconds=sum(each.ms + TYPING_MS for each in answers))
        play.make_move(seat, flip.Recall(answers), str(len(state.turns)), now)
        seat.game.refresh_from_db()
    return now
