"""The Daily Deal's routes, and the cards that each game pays."""

import csv
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from activities.calculation import starting as puzzles
from classroom.models import CardEntry, Routine
from classroom.reports import cards
from classroom.services import assignments, ledger
from games import log
from games.models import Game
from tests.support.clients import API, Player, student_client
from tests.support.daily import every_day, play_game
from tests.support.deals import solve
from tests.support.flip import Flipper

TODAY = f"{API}me/today/"


def flipper(client, **options):
    return Flipper(client, game=client.post(f"{TODAY}play/").json(), **options)


def test_a_first_deal_is_resumed_on_another_device_and_then_refused(enrolment, as_student):
    every_day(enrolment.classroom)
    waiting = {"done": False, "state": "none", "games_left": ["facts"]}
    assert as_student.get(TODAY).json().items() >= waiting.items()

    first = flipper(as_student).answer()
    second = flipper(student_client(enrolment))

    assert second.game == first.game
    assert (second.game["purpose"], second.game["answered"]) == ("placement", 5)
    second.finish()
    assert as_student.get(TODAY).json()["done"] is True
    assert as_student.post(f"{TODAY}play/").status_code == 409
    assert as_student.post(f"{TODAY}more/").json()["kind"] == "calculae"
    assert as_student.post("/today/").url == "/today/done/"
    assert b"+80" in as_student.get("/today/done/").content


def test_a_class_from_before_the_daily_deal_has_none(classroom, as_student):
    Routine.objects.all().delete()

    assert as_student.get(TODAY).json()["state"] == "off"
    assert as_student.post(f"{TODAY}play/").status_code == 409
    assert b"Play for fun" in as_student.get("/").content


def test_a_repeated_move_pays_once_and_luck_waits(classroom, enrolment, as_student):
    child = Flipper(as_student, assignments.assign(classroom, game="facts"))
    answers = child.answers(3)
    child.game = [child.send(answers, "same") for _ in range(2)][-1].json()["game"]
    assert cards.to_spend(enrolment.student) == 3

    child.ms = 400
    child.answer()
    assert cards.to_spend(enrolment.student) == 3
    child.answer()
    assert cards.to_spend(enrolment.student) == 13


def test_a_guesser_with_one_slow_lucky_answer_is_still_noticed(enrolment, as_student):
    every_day(enrolment.classroom)
    child = flipper(as_student, ms=550).answer(1)
    child.ms, child.knows = 300, lambda fact: False

    child.finish()

    assert as_student.get(TODAY).json()["state"] == "guessed"
    assert cards.to_spend(enrolment.student) == 0
    assert as_student.get(f"{API}games/{child.game['id']}/ending/").json()["onward"] == "again"


def test_passing_wins_nothing_and_a_penalty_takes_nothing(enrolment, assignment, as_student):
    child = Player(as_student, assignment)
    child.play({"type": "pass"})
    assert not CardEntry.objects.exists()

    child.answer(solve(child.game))
    won, seat = child.game["score"], assignment.seats.get()
    ledger.pay(seat, won - 1, timezone.now())
    assert cards.to_spend(enrolment.student) == won

    ledger.pay(seat, won + 1, tomorrow := timezone.now() + timedelta(days=1))
    assert enrolment.student.cards.get(day=seat.classroom.day_at(tomorrow)).amount == 1


def test_a_table_pays_its_winner_and_no_robot(live):
    first, second = live.open(2, calls=False)
    first.answer(solve(first.game))
    second.play(type="pass")

    [entry] = CardEntry.objects.all()

    assert (entry.student_id, entry.amount) == (first.enrolment.student_id, first.game["score"])


def test_a_puzzle_pays_only_the_first_time_that_it_comes_out(enrolment):
    seat = play_game(puzzles.free(enrolment, "seven", 1))
    play_game(puzzles.free(enrolment, "seven", number=seat.puzzle.number))

    assert cards.to_spend(enrolment.student) == seat.puzzle.to_place


@pytest.mark.parametrize("rounds", [5, 40])
def test_the_upgrade_pays_what_play_would_have(classroom, enrolment, as_student, rounds):
    """With games that are finished, half played and guessed."""
    drills = [assignments.assign(classroom, game="facts", rounds=rounds) for _ in range(2)]
    Flipper(as_student, drills[0], knows=lambda fact: fact.answer % 4).answer()
    guesser = Flipper(as_student, drills[1], ms=200).answer(1)
    guesser.knows = lambda fact: False
    guesser.answer()
    child = Player(as_student, assignments.assign(classroom, rounds=rounds, check_questions=False))
    child.answer(solve(child.game))
    play_game(puzzles.free(enrolment, "seven", 1))
    paid = set(CardEntry.objects.values_list("game", "amount"))
    CardEntry.objects.all().delete()
    for game in Game.objects.all():  # As it was stored then.
        Game.objects.filter(id=game.id).update(state=log.latest_state(game))

    import_module("classroom.migrations.0028_cards_already_won").pay(apps, connection)

    assert set(CardEntry.objects.values_list("game", "amount")) == paid
    assert len(paid) >= 2


def test_the_answers_export_says_which_were_in_a_daily_deal(enrolment, as_student, as_teacher):
    every_day(enrolment.classroom)
    flipper(as_student).answer(1)
    Flipper(as_student, game=as_student.post(f"{API}games/", {"mode": "flip"}).json()).answer(1)

    text = as_teacher.get(f"{API}classes/{enrolment.classroom_id}/answers.csv").getvalue().decode()

    assert [row[2] for row in csv.reader(text.splitlines()[1:])] == ["Daily Deal", "Free play"]


def test_a_copied_answer_and_luck_in_a_run_of_guesses_pay_nothing(classroom, enrolment, as_student):
    child = Player(as_student, assignments.assign(classroom, rounds=9, check_questions=False))
    while child.game["hints"]["left"]:
        child.play({"type": "hint"})
    child.answer(solve(child.game))
    now = timezone.now()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(timezone, "now", lambda: now)  # However slow the machine.
        for _ in range(3):
            child.play({"type": "pass"})
        child.answer(solve(child.game))

    assert child.game["score"] >= 4
    assert not CardEntry.objects.exists()


def test_luck_just_too_slow_to_be_called_guessing_pays_nothing(enrolment, as_student):
    every_day(enrolment.classroom)
    lucky = iter([False, True, False, False, True])

    child = flipper(as_student, ms=700, knows=lambda fact: next(lucky, False)).finish()

    assert (child.game["score"], cards.to_spend(enrolment.student)) == (2, 0)
