"""A simulated student's play on the ladder and at Hand of the Day, for the demonstration class."""

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count
from random import Random
from typing import Final

from activities.calculae import hand_of_the_day, play
from activities.calculae.ladder import climbing, habits
from activities.calculae.tables import deals
from classroom.models import Enrolment, Seat
from games.rules.calculae.moves import Answer, Call, PlayerMove
from games.rules.calculae.state import State
from games.rules.cards import ranks_of
from games.solvers.expression import solution
from games.stores import calculae_games

A_MOVE: Final = timedelta(seconds=15)


def beat_next_robot(enrolment: Enrolment, now: datetime) -> datetime:
    """They find every way, and play again if that is not enough. Gives the time when they win."""
    while True:
        seat = climbing.start(enrolment, now=now)
        assert seat.table_id is not None
        for turn in count():
            state = _state_at(seat)
            if state.phase == "finished":
                break
            now += A_MOVE
            play.make_move(seat, _best_move(state), str(turn), now)
            deals.on_the_spot(seat.table_id, now)
        if habits.outcome_of(state) == "won":
            return now


def solve_hand_of_the_day(enrolment: Enrolment, rng: Random, now: datetime) -> Seat:
    """By a way with a random number of cards, so that a class finds several."""
    seat = hand_of_the_day.start(enrolment, now)
    if current := _state_at(seat).round:
        hand = current.hands[0]
        rules = replace(hand.rules, whole_steps=True, min_cards=rng.randint(2, 4))
        way = solution(ranks_of(hand.cards), current.result, rules) or hand.way
        play.make_move(seat, Answer(1, str(way)), "solved", now + A_MOVE)
    return seat


def _state_at(seat: Seat) -> State:
    seat.game.refresh_from_db()
    return calculae_games.state_of(seat.game)


def _best_move(state: State) -> PlayerMove:
    current, offer = state.open_round, state.offer
    if offer is None:
        return Answer(current.number, str(current.hands[habits.CHILD].way))
    if offer.caller is None:
        return Call(current.number, offer.owner)
    return Answer(current.number, str(current.hands[offer.owner].way), offer.owner)
