from collections import Counter

import pytest

from classroom.models import Attempt, Seat, Skill, Student
from classroom.services import erasing, rebuilding, roster
from games.models import Game
from games.stores import calculae_games
from tests.support.clients import API, Player
from tests.support.deals import steps_move


def names(guest):
    return [seat["name"] for seat in guest.game["seats"] if seat["is_present"]]


def test_joining_is_safe_to_repeat_and_gives_no_game_until_the_start(live):
    [otter, lynx] = live.open(2, start=False, known_cards=False)
    assert otter.join()["game"] is None
    live.order("start")
    live.order("start")
    game = otter.join()["game"]
    assert (len(game["hand"]), len(game["seats"]), game["round"]) == (5, 2, 1)
    assert game == otter.join()["game"]
    assert (lynx.game["id"], lynx.game["result"]) == (game["id"], game["result"])
    assert not game["penalty"]


def test_similar_seating_puts_like_with_like(live):
    guests = live.open(8, start=False)
    for number, guest in enumerate(guests):
        roster.change_student(guest.enrolment, level=1 if number % 2 else 6)
    live.order("start")
    assert len({guest.place["table"] for guest in guests[::2]}) == 1
    assert Counter(guest.place["table"] for guest in guests) == {1: 4, 2: 4}


def test_a_round_feeds_the_same_evidence_as_a_drill_once_it_is_revealed(live):
    one, two, three = live.open(3)
    assert one.play(**steps_move("12 + 8 = 20; 20 + 4 = 24")) == "correct"
    assert two.play(**steps_move("3 * 4 = 16; 16 + 8 = 24")) == "wrong"
    assert live.figures() == [(0, 0)] * 3
    assert [seat["score"] for seat in three.game["seats"]] == [0, 0, 0]
    three.play(type="pass")
    assert live.figures() == [(1, 1), (0, 1), (0, 1)]
    summary = live.read("summary")
    assert [summary["operations"][op]["total"] for op in "+*"] == [1, 1]
    assert [(fact["question"], fact["students"]) for fact in summary["facts"]] == [
        ("3 × 4", [two.id])
    ]


def test_a_call_gives_evidence_and_cards_but_no_round_and_no_rating(live):
    one, two = live.open(2)
    one.play(type="pass")
    two.play(**steps_move("12 + 8 = 20; 20 + 4 = 24"))
    rating = Skill.objects.get(student=two.id).profile.rating
    owner = one.game["seat"]
    assert two.play(type="call", owner=owner) == "called"
    assert two.play(**steps_move("12 + 8 = 20; 4 - 2 = 2; 20 + 2 = 22"), owner=owner) == "wrong"
    call = Attempt.objects.get(kind="call")
    assert [seen.kind for seen in call.observations] == ["aided", "step", "step"]
    assert live.figures() == [(0, 1), (1, 1)]
    assert Skill.objects.get(student=two.id).profile.rating == rating
    assert rebuilding.rebuild_all() == [False, False]


def test_a_table_has_no_hints_or_second_tries(live):
    one, _ = live.open(2)
    assert one.send(type="hint").status_code == 400
    assert one.send(type="retry", expression="3*8").status_code == 409


def test_a_fresh_game_follows_and_carries_the_totals(live):
    one, two = live.open(2, rounds=1)
    first = Player(one.client, game=one.game)
    first.send({"type": "answer", "expression": "3*8"}, key="again")
    two.answer("12+8+4")
    assert one.client.get(f"{API}games/{first.game['id']}/").json()["winners"] == [1]
    assert first.send({"type": "answer", "expression": "3*8"}, key="again").status_code == 200
    live.deal()
    assert [(seat["score"], seat["carried"]) for seat in one.game["seats"]] == [(0, 2), (0, 3)]
    assert (one.place["own_total"], one.place["class_total"]) == (2, 5)


def test_a_late_arrival_takes_the_robots_seat_at_the_next_round(live):
    one, late = live.open(1, away=1)
    assert names(one) == ["Badger", "Bolt"]
    assert late.join()["game"]["hand"] == []
    assert names(one) == ["Badger", "Falcon"]
    one.answer("3*8")
    live.deal()
    assert (late.game["round"], len(late.game["hand"])) == (2, 5)


def test_robots_fill_seats_and_never_count(live):
    one, two = live.open(2, robots=True, calls=False, rounds=4)
    for _ in range(3):
        one.answer("3*8")
        two.play(type="pass")
        live.deal()
    assert [seat["is_robot"] for seat in one.game["seats"]] == [False, False, True, True]
    assert Attempt.objects.count() == 6
    assert live.read("projector")["class_total"] == one.place["class_total"] == 6


def test_a_student_plays_a_whole_game_with_robots_at_home(live, as_student):
    def fetch():
        live.deal()
        return as_student.post(f"{API}games/", {"mode": "robots"}).json()

    player = Player(as_student, game=fetch())
    first = player.game["id"]
    while not player.game["finished"]:
        player.game = fetch()
        offer = player.game["offer"]
        player.play({"type": "decline", "owner": offer["owner"]} if offer else {"type": "pass"})
    assert (player.game["id"], len(player.game["seats"])) == (first, 3)
    assert live.figures() == [(0, 6)]
    assert fetch()["id"] != first


def test_the_teacher_chooses_seats_then_moves_and_swaps(live):
    guests = live.open(6, start=False, seating="chosen")
    for guest in guests[:4]:
        live.change(guest, table=2)
    assert "full" in live.change(guests[4], table=2).json()["detail"]
    live.order("start")
    assert [guest.place["table"] for guest in guests] == [2, 2, 2, 2, 1, 1]
    live.change(guests[0], swap_with=guests[4].id)
    assert names(guests[0]) == ["Otter", "Badger"]
    assert names(guests[4]) == ["Falcon", "Gecko", "Koala", "Lynx"]
    live.change(guests[0], table=3)
    assert (names(guests[0]), names(guests[5])) == (["Badger", "Bolt"], ["Otter", "Bolt"])
    assert live.change(guests[0], table=None).status_code == 400
    assert live.change(guests[0]).status_code == 400
    for game in Game.objects.all():
        assert calculae_games.replayed(game) == calculae_games.state_of(game)


def test_a_removed_student_comes_back_to_their_seat_and_score(live):
    one, two, three = live.open(3)
    for guest in (one, two, three):
        guest.answer("3*8")
    live.deal()
    player = Player(one.client, game=one.game)
    live.change(one, removed=True)
    assert (one.join()["is_removed"], one.game) == (True, None)
    assert player.send({"type": "pass"}).status_code == 409
    two.answer("3*8")
    three.answer("3*8")
    live.change(one, removed=False)
    live.deal()
    assert (one.game["seat"], one.game["score"], one.game["round"]) == (0, 2, 3)


def test_an_emptied_table_stops_and_opens_again(live):
    [one] = live.open(1)
    live.change(one, removed=True)
    assert live.read("console")["tables"] == []
    live.change(one, removed=False)
    live.deal()
    assert len(one.game["hand"]) == 5


@pytest.mark.parametrize("ended", [False, True])
def test_taking_a_student_out_of_the_class_leaves_the_others_game_whole(live, ended):
    one, two = live.open(2)
    one.answer("3*8")
    two.answer("12*2")
    if ended:
        live.order("end")
    erasing.remove_student(one.enrolment)
    live.deal()
    assert [(seat["name"], seat["score"]) for seat in two.game["seats"][:2]] == [
        ("", 2),
        ("Falcon", 2),
    ]
    assert not Seat.objects.filter(name="Badger").exists()
    assert Student.objects.count() == 1
    assert ended or two.answer("3*8") == "correct"


def test_an_answer_handed_in_before_a_move_follows_the_student(live):
    one, two, three = live.open(3)
    one.answer("3*8")
    live.change(one, table=2)
    two.answer("3*8")
    three.answer("3*8")
    assert one.game["seats"][0]["carried"] == one.place["own_total"] == 2


def test_a_tables_replay_has_the_calls_and_the_neighbours(live):
    caller, passer = live.open(2)
    game, owner = caller.game["id"], passer.game["seat"]
    caller.answer("3 * 8")
    passer.play(type="pass")
    caller.play(type="call", owner=owner)
    caller.answer("2 * 12", owner=owner)
    path = f"{API}classes/{live.classroom.id}/students/{caller.id}/games/{game}/"
    [replayed] = live.teacher.get(path).json()["rounds"]
    assert [move["text"] for move in replayed["moves"]] == [
        "Handed in 3 × 8",
        "Falcon passed",
        "Called “Calculae!” on a passed hand",
        "Handed in 2 × 12",
    ]
