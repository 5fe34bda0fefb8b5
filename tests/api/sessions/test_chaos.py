"""Anything that a room can do, in any order, leaves the tables sound."""

from datetime import timedelta
from random import Random

import pytest

from classroom.models import Attempt, Seat, Session, Table
from classroom.services import clock, erasing
from games.models import Game
from games.stores import calculae_games, closed_rounds
from tests.support.rooms import best_move, wrong_expression


def make_a_move(guest, rng):
    game = guest.game or guest.join()["game"]
    if not game or not (game["hand"] or game["offer"]) or game["result"] is None:
        return
    shown = game | (game["offer"] or {})
    wrong = {"type": "answer", "expression": wrong_expression(shown)}
    move = rng.choice([best_move(shown), wrong, {"type": "pass"}])
    if offer := game["offer"]:
        if offer["caller"] != game["seat"] or move["type"] == "pass":
            move = {"type": rng.choice(["call", "decline"])}
        move["owner"] = offer["owner"]
    assert guest.send(**move).status_code in (200, 409)


def do_something(live, guests, rng):
    guest = rng.choice(guests)

    def let_time_pass():
        live.now += timedelta(seconds=rng.choice([3, 3, 30, 100]))
        clock.tick(live.now)

    def erase():
        if len(guests) > 3:
            guests.remove(guest)
            erasing.remove_student(guest.enrolment)

    weights = {
        lambda: make_a_move(guest, rng): 60,
        let_time_pass: 15,
        lambda: live.change(guest, table=rng.randint(1, 3)): 6,
        lambda: live.change(guest, swap_with=rng.choice(guests).id): 3,
        lambda: live.change(guest, removed=rng.random() < 0.3): 7,
        lambda: live.order("pause" if rng.random() < 0.2 else "resume"): 5,
        lambda: clock.restart(live.now): 1,
        lambda: live.read("console"): 2,
        erase: 1,
    }
    rng.choices(list(weights), list(weights.values()))[0]()


def check_tables():
    seated = {}
    for table in Table.objects.filter(game__finished_at=None):
        state = calculae_games.state_of(table.game)
        people = table.game.seats.filter(number__in=state.present, is_robot=False)
        seated |= {seat.student_id: table.number for seat in people}
        assert 2 <= len(state.present) <= 4
        if table.due_at is None and len(people) > 1:  # Then nobody may be kept waiting.
            assert {seat.number for seat in people} <= set(state.round.yet_to_choose)
    present = Session.objects.get().participants.present()
    assert seated == dict(present.values_list("student", "table_number"))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_random_lesson(live, seed, caplog):
    rng = Random(seed)
    settings = {"style": "classic" if seed % 2 else "matched", "robots": seed > 1, "rounds": 2}
    guests = live.open(rng.randint(1, 6), away=3, **settings)
    for _ in range(150):
        do_something(live, guests, rng)
        check_tables()
    live.order("end")
    assert "Could not move table" not in caplog.text
    assert Attempt.objects.count() > 5
    for game in Game.objects.all():
        state = calculae_games.state_of(game)
        assert calculae_games.replayed(game) == state
        plays = [play for closed in closed_rounds(game) for play in closed.plays]
        for seat in Seat.objects.filter(game=game, is_robot=False):
            assert seat.final_score == len(state.players[seat.number].score_pile)
            made = [
                p for p in plays if p.seat == seat.number and (p.method or p.outcome == "passed")
            ]
            assert len(made) == seat.attempts.count()
