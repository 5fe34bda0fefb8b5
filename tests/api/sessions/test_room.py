import json
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from classroom.models import Session, Skill
from classroom.services import roster, sessions
from games.dealers import matched
from tests.support.clients import API, Player
from tests.support.deals import solve, steps_move


def test_together_adds_each_drill_to_one_total(live, deals):
    deals += [([3, 8, 2, 4, 12], 24)] * 3
    one, two, late = live.open(2, away=1, mode="together", rounds=1)
    one.answer("3*8")
    two.answer("12+8+4")
    late.join()
    late.answer("12*2")
    assert [
        (each["class_total"], each["goal"]) for each in (one.place, live.read("projector"))
    ] == [(7, 60)] * 2
    finished = one.game
    assert finished["finished"]
    assert one.join()["game"]["id"] == one.join()["game"]["id"] != finished["id"]


def test_one_hand_gathers_the_different_ways_and_shows_them_only_when_asked(live, monkeypatch):
    card = matched.ResultCard(24, (3, 8, 2, 4, 12), 2.0, "2 × 12", 5)
    monkeypatch.setattr(matched, "deal_on_the_spot", lambda *given: card)
    one, two, three, late = live.open(3, away=1, mode="one_hand")
    assert one.game["hand"] == three.game["hand"] == late.join()["game"]["hand"]
    one.answer("3*8")
    two.play(**steps_move("8 * 3 = 24"))
    two.play(type="retry", expression="12+8+4")
    three.play(type="pass")
    rounds = three.client.get(f"{API}games/{three.game['id']}/rounds/").json()
    before = live.read("projector")
    assert "2 × 12" not in json.dumps([three.place, rounds, before], ensure_ascii=False)
    assert (before["hand"]["answered"], before["hand"]["ways"]) == (3, [])
    assert two.game["last_round"]["retry_is_new"]
    two.play(type="retry", expression="3*8")
    three.play(type="retry", expression="3+8")
    assert not two.game["last_round"]["retry_is_new"]
    assert live.read("console")["hand"]["wrong"] == [{"written": "3 + 8", "students": [three.id]}]
    live.order("show-ways")
    ways = live.read("projector")["hand"]["ways"]
    assert [(way["written"], way["found_by"]) for way in ways] == [("3 × 8", 2), ("12 + 8 + 4", 1)]
    assert late.send(type="answer", expression="3*8").status_code == 409
    assert Skill.objects.get(student=one.id).profile.rating is None
    live.order("next-hand", after=1)
    live.order("next-hand", after=1)
    assert live.read("projector")["hand"]["number"] == 2
    assert not late.game["finished"]


def test_one_hand_with_real_cards_and_nobody_right_shows_a_way(live):
    [one] = live.open(1, mode="one_hand", focus="operation", operation="/")
    way = str(solve(one.game))
    live.order("show-ways")
    assert live.read("projector")["solution"] == way
    assert "÷" in way


def test_the_console_says_who_is_missing_and_who_is_stuck_on_what(live):
    one, two, away = live.open(2, away=1, calls=False)
    for _ in range(3):
        one.answer("3*8")
        two.answer("3+8")
        live.deal()
    live.wait(61, [one, two])
    assert [live.row_of(each)["status"] for each in (one, away)] == ["thinking", "missing"]
    assert (live.row_of(one)["misses"], live.row_of(two)["misses"]) == ([], ["3 + 8"] * 3)
    assert live.row_of(one)["is_slow"]
    assert live.row_of(one)["task"]["result"] == 24
    assert live.read("console")["tables"] == [
        {"number": 1, "round": 4, "phase": "choosing", "result": 24, "robots": 0}
    ]
    assert set(live.read("projector")["joined"][0]) == {"name", "table"}


def test_the_consoles_queries_do_not_grow_with_the_class(live, django_assert_max_num_queries):
    live.open(9)
    with django_assert_max_num_queries(14):
        assert len(live.read("console")["tables"]) == 3


def test_the_summary_lists_the_absent_apart_and_names_a_shared_mistake(live, deals):
    deals += [([9, 8, 10, 1, 2], 27)] * 4
    *present, _ = live.open(4, away=1, mode="together", rounds=1)
    for guest in present[:3]:
        guest.play(**steps_move("9 + 8 = 7"))
    present[3].answer("1 + 2")
    roster.add_students(live.classroom, ["Newcomer"])
    live.order("end")
    roster.add_students(live.classroom, ["Too late"])
    summary = live.read("summary")
    assert [each["name"] for each in summary["absent"]] == ["Lynx", "Newcomer"]
    assert [each["rounds"] for each in summary["took_part"]] == [1] * 4
    assert [(each["question"], len(each["students"])) for each in summary["facts"]] == [
        ("8 + 9", 3)
    ]
    assert [each["kind"] for each in summary["mistakes"]] == ["lost_carry"]


@pytest.mark.parametrize("mode", ["tables", "together", "one_hand"])
def test_nothing_is_played_after_the_end(live, mode):
    one, late = live.open(1, away=1, mode=mode)
    player = Player(one.client, game=one.game)
    live.order("end")
    live.order("end")
    assert player.send({"type": "pass"}).status_code == 409
    assert (late.join()["stage"], late.join()["game"]) == ("ended", None)
    assert live.teacher.post(f"{live.path}start/").status_code == 409
    assert one.client.get(f"{API}me/session/").json()["session"] is None


def test_a_new_session_ends_the_last(live):
    [one] = live.open(1)
    made = live.teacher.post(f"{API}sessions/", {"classroom": live.classroom.id}).json()
    assert one.place["stage"] == "ended"
    assert one.client.get(f"{API}me/session/").json()["session"] == made["id"]


def test_same_as_last_time_keeps_the_settings_and_chosen_seats(live, teacher):
    one, _ = live.open(2, start=False, seating="chosen", style="classic", call_seconds=30)
    live.change(one, table=3)
    live.order("end")
    live.wait(1)
    browser = Client()
    browser.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    for _ in range(2):
        browser.post(f"/teach/classes/{live.classroom.id}/sessions/repeat/")
    again = Session.objects.get(ended_at=None)
    assert (Session.objects.count(), again.settings["style"], again.settings["call_seconds"]) == (
        2,
        "classic",
        30,
    )
    assert again.participants.get(student=one.id).table_number == 3


@pytest.mark.parametrize(
    "settings", [{"mode": "chess"}, {"call_seconds": 0}, {"rounds": 101}, {"focus": "tables"}]
)
def test_bad_settings_are_refused_and_end_nothing(live, settings):
    [one] = live.open(1)
    refused = live.teacher.post(f"{API}sessions/", {"classroom": live.classroom.id, **settings})
    assert refused.json()["code"] == "invalid"
    assert one.place["stage"] == "playing"


def test_a_forgotten_pause_stops_holding_up_homework(classroom, as_student):
    sessions.open_session(classroom)
    for minutes, holds, home in ((14, True, 302), (16, False, 200)):
        classroom.sessions.update(paused_at=timezone.now() - timedelta(minutes=minutes))
        told = as_student.get(f"{API}me/session/").json()
        assert (told["stage"], told["holds_everyone"]) == ("paused", holds)
        assert as_student.get("/").status_code == home
