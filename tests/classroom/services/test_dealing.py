from random import Random

import pytest
from django.utils import timezone

from activities.calculae import dealing, stocking
from activities.calculae.names import RESTOCK
from activities.calculae.simulated import SimulatedStudent
from calcroom import simulation
from classroom import jobs
from classroom.models import Attempt, Skill
from classroom.reports import accuracy
from classroom.reports.skills import profile_of
from classroom.services import assignments, rebuilding, roster
from classroom.services.play import start
from classroom.skill.focus import Focus, Shelf
from classroom.skill.levels import LEVELS
from games import stock
from games.dealers.matched import signature
from games.models import StockedCard
from games.rules.expression.parsing import steps_of
from tests.support.clients import Player
from tests.support.deals import question


@pytest.fixture(autouse=True)
def seeded():
    dealing.rng.seed(1)
    stocking.rng.seed(1)


def drill(enrolment, rounds, ability=4, accuracy=None, **options):
    assignment = assignments.assign(enrolment.classroom, rounds=rounds, **options)
    seat = start(assignment.work.get(student=enrolment.student))
    simulated = SimulatedStudent(Random(1), ability, accuracy or {})
    simulation.play_rounds(seat, simulated, rounds, timezone.now())
    enrolment.student.refresh_from_db()
    seat = assignment.seats.get(student=enrolment.student)
    return list(seat.attempts.filter(kind="round").order_by("id"))


def test_a_deal_comes_from_the_stock_and_asks_for_its_replacement(
    transactional_db, enrolment, monkeypatch
):
    roster.change_student(enrolment, level=1)
    shelf, sent = Shelf(LEVELS[1]), []
    monkeypatch.setattr(jobs, "send", lambda *message: sent.append(message))
    for _ in range(20):
        stocking.restock(shelf.name)
    full = StockedCard.objects.count()
    assert full > 10 * stock.CARDS_PER_BAND
    work = assignments.assign(enrolment.classroom).work.get()
    sent.clear()
    monkeypatch.setattr(jobs, "_quiet_until", {})

    start(work)
    assert (StockedCard.objects.count(), sent) == (full - 1, [(RESTOCK, shelf.name)])
    stocking.restock(shelf.name)
    assert StockedCard.objects.count() >= full


def test_deals_follow_the_answers_and_never_repeat_a_recent_hand(enrolment):
    falling, rising = drill(enrolment, 30, ability=-9), drill(enrolment, 30, ability=20)
    assert falling[-1].difficulty < 0.3 < 2 < falling[0].difficulty
    assert rising[-1].difficulty > rising[0].difficulty + 1
    assert len({signature(attempt.hand) for attempt in falling}) == 30


def test_levels_stop_at_the_floor_and_the_ceiling(classroom, enrolment):
    roster.change_class(classroom, level=2)
    enrolment.student.refresh_from_db()
    assert [attempt.level for attempt in drill(enrolment, 45, ability=20)] == [2] * 20 + [3] * 25
    assert accuracy.of_class(classroom).students[0].skill.ready_to_move_up

    roster.change_class(classroom, ceiling=2, floor=2)
    assert {attempt.level for attempt in drill(enrolment, 40, ability=-9)} == {2}


def test_a_new_class_level_leaves_a_students_own_alone(classroom, enrolment):
    roster.add_students(classroom, ["Wren"], level=6)
    roster.change_class(classroom, level=1, ceiling=1)
    assert [row.level for row in accuracy.of_class(classroom).students] == [1, 6]


def test_mixed_deals_lean_on_the_weak_operation(classroom, enrolment):
    roster.change_student(enrolment, level=2)
    drill(enrolment, 30, accuracy={"-": 0})
    shelf = Shelf(LEVELS[2], Focus("leaning", "-"))
    for _ in range(12):
        stocking.restock(shelf.name)
    before = StockedCard.objects.count()
    rounds = drill(enrolment, 20, ability=9, check_questions=False)
    assert 4 <= before - StockedCard.objects.count() <= sum("−" in each.way for each in rounds)


def test_gentle_deals_are_easier(classroom, enrolment):
    [gentle] = roster.add_students(classroom, ["Wren"], gentle=True)
    assert drill(gentle, 1)[0].difficulty < drill(enrolment, 1)[0].difficulty - 0.5


def test_a_focus_on_tables_reaches_deals_and_checks(enrolment):
    for attempt in drill(enrolment, 9, focus="tables", tables=[8, 7]):
        assert any(s.op == "*" and {s.left, s.right} & {7, 8} for s in steps_of(attempt.way))
    checks = [seen.question for _round, seen in checks_made()]
    assert [q.op == "*" and bool({q.left, q.right} & {7, 8}) for q in checks] == [True] * 3


def checks_made():
    made = ((each.round, seen) for each in Attempt.objects.all() for seen in each.observations)
    return [(round, seen) for round, seen in made if seen.kind == "check"]


def test_no_check_asks_what_the_rounds_beside_it_show(enrolment):
    rounds = drill(enrolment, 30, focus="tables", tables=[2])
    for round, check in checks_made():
        beside = rounds[round - 2 : round]
        steps = [step for attempt in beside for step in steps_of(attempt.way)]
        assert not check.question.is_told_by(steps)
    assert len(checks_made()) == 10


@pytest.mark.parametrize(("focus", "cards"), [("make_24", 4), ("all_five", 5)])
def test_presets_use_every_card(enrolment, focus, cards):
    for attempt in drill(enrolment, 3, focus=focus):
        assert len(attempt.hand) == len(steps_of(attempt.way)) + 1 == cards
        assert focus != "make_24" or attempt.result == 24


def test_a_focus_on_weak_facts_deals_the_childs_own(enrolment, assignment, as_student, deals):
    deals.append(([2, 3, 5, 5, 1], 6, question("63 / 7")))
    Player(as_student, assignment).play({"type": "check", "value": 8})
    dealt = drill(enrolment, 12, focus="weak_facts", check_questions=False)
    assert sum("7 × 9" in a.way or "9 × 7" in a.way for a in dealt) >= 2


def test_rebuilding_gives_the_same_ratings_and_totals(enrolment):
    drill(enrolment, 30, accuracy=dict.fromkeys("+-*/", 0.6))
    before = profile_of(enrolment.student)
    assert before.slips
    assert before.checks == Attempt.objects.filter(kind="check").count() == 10
    assert rebuilding.rebuild_all() == [False]

    Skill.objects.update(stored="damaged")
    assert rebuilding.rebuild_all() == [True]
    assert Skill.objects.get().profile == before
