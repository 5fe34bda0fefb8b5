"""A simulated student, for the demonstration class."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple

from activities.flip import play
from activities.flip.questions import fact_in
from classroom.models import Seat
from games.rules import flip
from games.stores import flip_games


class Recall(NamedTuple):
    accuracy: float
    usual_ms: int


def play_through(
    seat: Seat, tables: Mapping[int, Recall], otherwise: Recall, rng: Random, now: datetime
) -> None:
    def answer(number: int, question: flip.Question) -> flip.Answer:
        own = (tables[table] for table in fact_in(question).pair if table in tables)
        accuracy, usual_ms = next(own, otherwise)
        slip = 0 if rng.random() < accuracy else rng.choice([-3, -2, 2, 3, 5])
        return flip.Answer(
            number, abs(question.answer + slip), int(usual_ms * rng.uniform(0.8, 1.2))
        )

    while not (state := flip_games.state_of(seat.game)).is_over:
        waiting = enumerate(state.waiting[: flip.MOST_AT_ONCE], len(state.turns) + 1)
        answers = tuple(answer(number, question) for number, question in waiting)
        now += timedelta(milliseconds=sum(each.ms for each in answers))
        play.make_move(seat, flip.Recall(answers), str(len(state.turns)), now)
        seat.game.refresh_from_db()
