"""Hints, second tries, check questions and previews, and what each may count toward."""

import pytest
from django.apps import apps

from classroom.models import Skill
from classroom.services import assignments, rebuilding, roster
from classroom.services.play import preview
from games.models import Game
from games.stores import calculae_games
from tests.support.clients import API, Player
from tests.support.deals import question, solve, steps_move

FIFTY = ([7, 8, 6, 13, 13], 50)
RIGHT = steps_move("7 * 8 = 56; 56 - 6 = 50")
HINT, PASS = {"type": "hint"}, {"type": "pass"}


@pytest.fixture
def report(as_teacher, enrolment):
    url = f"{API}classes/{enrolment.classroom_id}/students/{enrolment.student_id}/progress/"
    return lambda: as_teacher.get(url).json()


def counted(report):
    """Every observation in operation accuracy, and in fact accuracy."""
    operations = report["accuracy"]["operations"].values()
    facts = [fact for own in report["facts"].values() for fact in own]
    return [
        (sum(t["correct"] for t in ts), sum(t["total"] for t in ts)) for ts in (operations, facts)
    ]


def test_three_hints_each_show_a_little_more(as_student, assignment, deals):
    deals.append(([13, 7, 12, 8, 11], 56))
    player, seen = Player(as_student, assignment), []
    for _ in range(4):
        hints = player.game["hints"]
        seen.append(
            (hints["positions"], hints["op"], hints["first_step"] and hints["first_step"]["value"])
        )
        if hints["left"]:
            assert player.play(HINT) == "hint"
    assert seen == [([], None, None), ([1, 3], None, None), ([1, 3], "*", None), ([1, 3], "*", 56)]
    assert player.send(HINT).status_code == 400


@pytest.mark.parametrize("hints", [1, 3])
def test_a_hinted_round_counts_as_a_miss_and_reaches_no_accuracy(
    as_student, assignment, deals, report, hints
):
    deals.append(FIFTY)
    player = Player(as_student, assignment)
    for _ in range(hints):
        player.play(HINT)
    assert (player.play(RIGHT), player.game["outcomes"]) == ("correct", ["helped"])
    figures = report()["accuracy"]
    assert (figures["rounds"], figures["solved"], figures["claims"]["total"]) == (1, 0, 0)
    assert figures["skill"]["rating"] < 3.8
    assert counted(report()) == [(0, 0), (0, 0)]


def test_hints_can_be_switched_off(as_student, classroom):
    player = Player(as_student, assignments.assign(classroom, hints=False))
    assert (player.game["hints"]["left"], player.send(HINT).status_code) == (0, 400)


def test_a_second_try_changes_no_score_and_no_figure(as_student, classroom, deals, report):
    deals.append(FIFTY)
    player = Player(as_student, assignments.assign(classroom, rounds=1))
    player.play(steps_move("7 * 8 = 54"))
    before = report()
    assert counted(before) == [(0, 1), (0, 1)]

    assert player.play({"type": "retry", "expression": "7 + 8"}) == "wrong"
    assert player.play({**RIGHT, "type": "retry"}) == "correct"
    assert (player.game["score"], player.game["outcomes"], report()) == (0, ["wrong"], before)
    assert rebuilding.rebuild_all() == [False]
    assert calculae_games.replayed(Game.objects.get()) == calculae_games.state_of(
        Game.objects.get()
    )


def test_only_the_round_just_played_can_be_tried_again(as_student, assignment):
    player = Player(as_student, assignment)
    retry = {"type": "retry", "round": 1, "expression": str(solve(player.game))}
    statuses = []
    for _ in range(3):
        statuses.append(player.send(retry).status_code)
        player.play(PASS)
    assert statuses == [409, 200, 409]


def test_a_value_on_the_result_card_is_never_recall(as_student, assignment, deals, report):
    deals += [([7, 8, 6, 13, 13], 56)] * 3
    player = Player(as_student, assignment)
    for text in ("7 * 8 = 56", "7 * 8 = 54", "7 * 6 = 56"):
        player.play(steps_move(text))
    assert counted(report()) == [(0, 0), (0, 0)]
    assert [miss["written"] for miss in report()["recent_misses"]] == ["7 × 6 = 56", "7 × 8 = 54"]


@pytest.mark.parametrize(("value", "outcome"), [(9, "correct"), (8, "wrong"), (None, "wrong")])
def test_a_check_question_hides_its_answer_and_counts_once(
    as_student, assignment, deals, report, value, outcome
):
    deals.append((*FIFTY, question("63 / 7")))
    player, move = Player(as_student, assignment), {"type": "check", "value": value}
    assert player.game["check"]["true_value"] is None
    assert (player.play(move), player.game["check"]["true_value"]) == (outcome, 9)
    assert player.send({**move, "value": 9}).status_code == 409
    assert counted(report()) == [(outcome == "correct", 1)] * 2
    assert report()["accuracy"]["rounds"] == 0


@pytest.mark.parametrize("reveal", [HINT, {**steps_move("7 * 8 = 1"), "type": "retry", "round": 1}])
def test_a_check_question_lapses_if_its_answer_could_be_revealed(
    as_student, assignment, deals, reveal
):
    deals += [FIFTY, (*FIFTY, question("56 / 8"))]
    player = Player(as_student, assignment)
    player.play(PASS)
    player.play(reveal)
    assert player.send({"type": "check", "value": 56}).status_code == 409


@pytest.mark.parametrize("asked", ["7 * 8", "56 / 8"])
def test_a_step_that_its_check_question_just_revealed_is_not_recall(
    as_student, assignment, deals, report, asked
):
    deals.append((*FIFTY, question(asked)))
    player = Player(as_student, assignment)
    player.play({"type": "check", "value": None})
    assert player.play(RIGHT) == "correct"
    assert counted(report()) == [(0, 1), (0, 1)]


def test_one_question_waiting_in_two_drills_counts_once(as_student, classroom, deals, report):
    deals += [(*FIFTY, question("5 * 9"))] * 2
    first, second = (Player(as_student, assignments.assign(classroom)) for _ in range(2))
    first.play({"type": "check", "value": 40})
    second.play({"type": "check", "value": 45})
    assert counted(report()) == [(0, 1), (0, 1)]
    assert rebuilding.rebuild_all() == [False]


def test_the_first_hint_is_never_idle(as_student, classroom):
    player = Player(as_student, assignments.assign(classroom, focus="make_24"))
    player.play(HINT)
    assert player.game["hints"]["op"]


def test_a_fact_map_shows_only_operations_taught_or_asked(
    as_student, enrolment, assignment, deals, report
):
    roster.change_student(enrolment, level=3)
    deals.append(([5, 6, 3, 2, 9], 35))
    Player(as_student, assignment).play(steps_move("5 + 6 = 11; 11 * 3 = 33; 33 + 2 = 35"))
    assert list(report()["facts"]) == ["+", "-", "*"]


def test_checks_come_every_third_round_and_need_not_be_answered(as_student, classroom):
    player, asked = Player(as_student, assignments.assign(classroom, rounds=7)), []
    while not player.game["finished"]:
        asked += [player.game["round"]] * bool(player.game["check"])
        player.answer(solve(player.game))
    assert asked == [3, 6]


def test_a_recurring_mistake_is_reported_with_the_childs_own_work(
    as_student, assignment, deals, report
):
    deals += [([2, 3, 9, 13, 13], 45)] * 3
    player, named = Player(as_student, assignment), []
    for _ in range(3):
        player.answer("2 + 3 × 9")
        named.append(report()["accuracy"]["skill"]["mistakes"])
    assert named[:2] == [[], []]
    assert [(each["kind"], each["examples"][0]) for each in named[2]] == [
        ("left_to_right", "2 + 3 × 9 = 45")
    ]
    assert counted(report()) == [(0, 0), (0, 0)]


def test_the_review_lists_only_rounds_that_are_over(as_student, assignment):
    player = Player(as_student, assignment)
    player.play(PASS)
    review = as_student.get(f"{API}games/{player.game['id']}/rounds/").json()
    assert review["results"] == [player.game["last_round"]]


def test_a_preview_reaches_no_figure_at_all(teacher, as_teacher, classroom, enrolment):
    def records():
        models = apps.get_app_config("classroom").get_models()
        return {m.__name__: list(m.objects.values()) for m in models if m.__name__ != "Seat"}

    drill = assignments.assign(classroom, rounds=4)
    as_teacher.get(f"{API}classes/")  # A token's first use is noted.
    before, seat = records(), preview(teacher, drill)
    player = Player(as_teacher, game=as_teacher.get(f"{API}games/{seat.game_id}/").json())
    player.play(HINT)
    way = str(solve(player.game))
    player.play(PASS)
    player.play({"type": "retry", "round": 1, "expression": way})
    player.answer(solve(player.game))
    player.play({"type": "check", "value": 1})
    while not player.game["finished"]:
        player.answer(solve(player.game))
    assert records() == before
    assert not Skill.objects.exists()
