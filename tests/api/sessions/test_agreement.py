"""A session's screens give the same figures, and a teacher's command does no more than it says."""

import pytest

from classroom.services import erasing
from games.dealers import matched
from tests.api.test_puzzles import Solver
from tests.support.clients import API
from tests.support.deals import winning_moves

REPORTS = ("console", "projector", "summary")


def test_a_calculation_summary_counts_unfinished_puzzles_as_the_console_did(live):
    one, two = live.open(2, mode="calculation", variant="seven")
    Solver(one.client, one.game).win()
    slow = Solver(two.client, two.game)
    for move in winning_moves(slow.game):
        if not two.place["own_total"]:
            slow.do("place", move=move)
    totals = [each["total"] for each in live.read("console")["students"]]
    live.order("end")
    results = live.teacher.get(f"{API}classes/{live.classroom.id}/calculation/?session={live.id}")
    students = results.json()["students"]
    assert 0 < totals[1] < totals[0]
    assert [each["cards_placed"] for each in students] == totals
    assert [each["played"] for each in students] == [1, 0]


def test_every_screen_has_the_same_milestone(live, deals):
    deals += [([3, 8, 2, 4, 12], 24)] * 4
    [one] = live.open(1, mode="together", goal=3)
    for expected in ((0, 3), (3, 6), (6, 9)):
        one.answer("3*8")
        for report in (one.place, *map(live.read, REPORTS)):
            assert (report["milestone"], report["next_milestone"]) == expected


def test_one_hand_keeps_the_ways_of_every_try(live, monkeypatch):
    card = matched.ResultCard(24, (3, 8, 2, 4, 12), 2.0, "2 × 12", 5)
    monkeypatch.setattr(matched, "deal_on_the_spot", lambda *given: card)
    slow, quick = live.open(2, mode="one_hand")
    slow.answer("3+8")
    quick.answer("3*8")
    for expression in ("3*8", "8*3", "12*2", "4+8"):
        slow.play(type="retry", expression=expression)
        quick.play(type="retry", expression=expression)
    later = [[way["written"] for way in e.game["last_round"]["later_ways"]] for e in (slow, quick)]
    assert later == [["3 × 8", "12 × 2"], ["12 × 2"]]
    on_console = live.read("console")["hand"]
    live.order("end")
    summary = live.read("summary")
    assert summary["hands"] == [on_console]
    assert [(each["solved"], each["solved_later"]) for each in summary["took_part"]] == [
        (0, 1),
        (1, 0),
    ]


def test_a_game_ended_before_any_round_has_no_winner(live):
    one, _ = live.open(2)
    live.order("end")
    assert (one.game["finished"], one.game["winners"]) == (True, [])
    assert live.read("summary")["wins"] == []


def test_the_summary_names_each_games_winners(live):
    one, two = live.open(2, rounds=2)
    for second in ("12+8+4", "12*2", "12*2"):
        one.answer("3*8")
        two.answer(second)
        live.wait(1)
        live.deal()
    live.order("end")
    wins = [(each["students"], each["cards"], each["was_stopped"]) for each in wins_of(live)]
    assert wins == [([two.id], 5, False), ([one.id, two.id], 2, True)]
    erasing.remove_student(two.enrolment)
    assert [each["students"] for each in wins_of(live)] == [[one.id]]


def wins_of(live):
    return live.read("summary")["wins"]


@pytest.mark.parametrize("is_dealt", [True, False])
def test_the_last_child_at_a_table_is_readmitted_to_the_same_game(live, is_dealt):
    [one] = live.open(1, round_seconds=30, calls=False)
    one.answer("3*8")
    if is_dealt:
        live.deal()
    first = one.game["id"]
    live.change(one, removed=True)
    live.wait(60)
    live.change(one, removed=False)
    live.wait(3, [one])
    assert (one.game["id"], one.game["round"], one.game["score"]) == (first, 2 + is_dealt, 2)
    assert [seat["name"] for seat in one.game["seats"] if seat["is_present"]] == ["Badger", "Bolt"]
    assert one.answer("3*8") == "correct"


def test_a_table_whose_last_child_left_the_class_takes_a_late_arrival(live):
    one, late = live.open(1, away=1, calls=False)
    erasing.remove_student(one.enrolment)
    late.join()
    live.deal()
    late.answer("3*8")
    assert late.game["score"] == 2


@pytest.mark.parametrize(("command", "stage"), [("resume", "lobby"), ("start", "playing")])
def test_eyes_on_me_works_before_the_start(live, command, stage):
    one, late = live.open(1, away=1, start=False)
    live.order("pause")
    assert (one.place["stage"], late.join()["stage"], one.game) == ("paused", "paused", None)
    assert one.client.get(f"{API}me/session/").json()["holds_everyone"]
    live.order(command)
    assert one.place["stage"] == stage
