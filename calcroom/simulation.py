"""Have a simulated student play a game, through the same services as a real one."""

from datetime import datetime, timedelta
from itertools import count

from activities.calculae import play
from activities.calculae.simulated import SimulatedStudent
from activities.calculation import play as puzzle_play
from activities.flip.simulated import Recall, play_through
from classroom.models import Enrolment, Seat
from classroom.reports import today
from classroom.services import daily
from games.rules.calculation import DRAW
from games.rules.calculation.state import Place
from games.solvers.calculation import solve
from games.stores import calculae_games, puzzle_games


def play_daily_deal(
    enrolment: Enrolment, recall: Recall, simulated: SimulatedStudent, now: datetime
) -> None:
    """One game for each part that is left, so a guesser does not go on for ever."""
    for _part in today.of(enrolment, now).parts_left():
        seat = daily.play(enrolment, now)
        assert seat.daily is not None
        if seat.daily.part == "recall":
            now = play_through(seat, recall, simulated.rng, now)
        elif seat.daily.part == "use":
            now = play_rounds(seat, simulated, seat.game.setup["rounds"], now)
        else:
            play_puzzle(seat, simulated, now)


def play_puzzle(seat: Seat, simulated: SimulatedStudent, now: datetime) -> None:
    """They follow a winning line, and miscount as often as they slip when multiplying."""
    setup = puzzle_games.state_of(seat.game).setup
    turns = count()
    for move in solve(setup.start, setup.stock).moves:
        if move == DRAW:
            continue
        tries = [str(move)]
        if move.to_pile is None and simulated.rng.random() > simulated.accuracy.get("*", 1):
            seat.game.refresh_from_db()
            position = puzzle_games.state_of(seat.game).position
            rows = range(len(position.heights))
            wrong = [r for r in rows if position.needs(r) not in (None, position.card_of(move))]
            tries[:0] = [f"{move.source}>f{row}" for row in wrong[:1]]
        for text, turn in zip(tries, turns, strict=False):
            now += timedelta(seconds=simulated.rng.randint(3, 12))
            puzzle_play.make_move(seat, Place(turn, text), str(turn), now)


def play_rounds(seat: Seat, simulated: SimulatedStudent, rounds: int, now: datetime) -> datetime:
    """Have a simulated student play the next rounds of a game, with their check questions."""
    state = calculae_games.state_of(seat.game)
    last = state.rounds_played + rounds
    while state.rounds_played < last:
        now += timedelta(seconds=simulated.rng.randint(10, 60))
        play.make_move(seat, simulated.move(state.open_round), str(seat.game.move_count), now)
        seat.game.refresh_from_db()
        state = calculae_games.state_of(seat.game)
    return now
