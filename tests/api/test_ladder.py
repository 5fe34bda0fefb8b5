import json

import pytest
from django.db.models import Sum
from django.utils import timezone

from activities.calculae import demonstration
from activities.calculae.ladder import climbing
from activities.calculae.ladder.habits import LadderRobot
from activities.calculae.ladder.robots import LADDER
from activities.calculae.models import RobotWin
from activities.calculae.tables import deals
from classroom.models import CardEntry, Seat, Table
from classroom.services import enrolling, erasing, roster, years
from games.models import Game
from games.rules.calculae.moves import Pass
from tests.support.clients import API, Player, student_client
from tests.support.sessions import known_deal

RIGHT, WRONG = ({"type": "answer", "expression": each} for each in ("3 * 8", "3 + 8"))
PASS = {"type": "pass"}


@pytest.fixture(autouse=True)
def known_cards(monkeypatch):
    monkeypatch.setattr(deals, "deal_table", known_deal)


@pytest.fixture
def sleepy(monkeypatch):
    monkeypatch.setattr(LadderRobot, "choose", lambda _, current, seat: Pass(current.number))
    monkeypatch.setattr(LadderRobot, "call", lambda *_: None)


def ask_for(client, robot):
    return client.post(f"{API}me/ladder/play/", {"robot": robot})


def play_out(client, robot, move):
    player = Player(client, game=ask_for(client, robot).json())
    while not player.game["finished"]:
        offer = player.game["offer"]
        player.play({"type": "decline", "owner": offer["owner"]} if offer else move)
        if player.game["phase"] == "dealing":
            deals.in_a_task(Table.objects.get(game=player.game["id"]).id)
            player.game = client.get(f"{API}games/{player.game['id']}/").json()
    return player.game


def standings(client):
    return "".join(each["standing"][0] for each in client.get(f"{API}me/ladder/").json()["rungs"])


def test_a_win_opens_the_next_robot_once_and_a_loss_takes_nothing(as_student, sleepy):
    assert standings(as_student) == "nlllllllll"
    assert [ask_for(as_student, each).status_code for each in ("gizmo", "hal")] == [409, 400]
    assert as_student.post("/ladder/", {"robot": "ace"}, "multipart").status_code == 200
    assert not Seat.objects.exists()

    game = play_out(as_student, "bolt", RIGHT)
    assert (game["ladder"]["outcome"], game["ladder"]["opened"]["name"]) == ("won", "Gizmo")
    assert [seat["name"] for seat in game["seats"]] == ["Otter B.", "Bolt"]
    assert CardEntry.objects.aggregate(cards=Sum("amount")) == {"cards": 10}
    again = play_out(as_student, "bolt", RIGHT)["ladder"]
    assert (again["outcome"], again["opened"]) == ("won", None)
    assert play_out(as_student, "gizmo", PASS)["ladder"]["outcome"] == "drawn"
    assert standings(as_student) == "bnllllllll"
    assert "Can you beat Gizmo?" in as_student.get("/").text


@pytest.mark.parametrize("move", [PASS, WRONG])
def test_passing_or_missing_all_the_way_beats_nobody(as_student, move):
    assert play_out(as_student, "bolt", move)["ladder"]["outcome"] in ("lost", "drawn")
    assert standings(as_student) == "nlllllllll"


def test_each_robots_game_is_resumed_apart_from_the_others(as_student, enrolment, sleepy):
    play_out(as_student, "bolt", RIGHT)
    begun = [ask_for(as_student, each).json()["id"] for each in ("bolt", "gizmo", "bolt")]
    free = [as_student.post(f"{API}games/", {"mode": m}).json()["id"] for m in ("ladder", "robots")]
    assert begun[0] == begun[2] != begun[1] == free[0] != free[1]


def test_turbo_hands_in_first_and_the_top_opens_nothing(as_student, enrolment, sleepy):
    earlier = climbing.start(enrolment)
    RobotWin.objects.create(
        student=earlier.student, game=earlier.game_id, rung=7, made_at=timezone.now()
    )
    for character in LADDER[7:]:
        game = ask_for(as_student, character.key).json()
        assert game["seats"][1]["has_chosen"] == (character.name == "Turbo")
        assert (game["shown"], game["choice"]) == ([], None)
        demonstration.beat_next_robot(enrolment, timezone.now())
    assert as_student.get(f"{API}games/{game['id']}/").json()["ladder"]["opened"] is None
    assert "You beat all ten!" in as_student.get("/").text
    assert "Play Ace" in as_student.get("/ladder/").text


def test_the_climb_follows_a_child_and_is_erased_with_them(
    as_student, as_teacher, teacher, classroom, enrolment, sleepy
):
    won = play_out(as_student, "bolt", RIGHT)
    begun = ask_for(as_student, "gizmo").json()
    moved = enrolling.move(enrolment, roster.create_class(teacher, name="Class 5"))
    erasing.erase_class(classroom)
    assert ask_for(student_client(moved), "gizmo").json()["id"] == begun["id"]
    held = f"{API}classes/{moved.classroom_id}/students/{moved.student_id}/"
    assert len(as_teacher.get(f"{held}games/{won['id']}/").json()["rounds"]) == 5
    assert [
        row["rung"]
        for row in json.loads(as_teacher.get(f"{held}data.json").getvalue())["robots_beaten"]
    ] == [1]

    client = student_client(
        years.carry_forward(moved.classroom, teacher, name="6").enrolments.get()
    )
    assert client.get(f"{API}games/{begun['id']}/").json()["ladder"]["outcome"] == "stopped"
    assert standings(client) == "bnllllllll"
    erasing.erase_student(moved.student, teacher)
    assert (RobotWin.objects.count(), Game.objects.count()) == (0, 0)
