"""Whose board starts with its guided round."""

from classroom.models import Seat
from classroom.reports.newcomers import is_newcomer
from classroom.services import play
from tests.support.clients import API, Player
from tests.support.daily import play_game
from tests.support.flip import Flipper


def start(client, mode):
    return client.post(f"{API}games/", {"mode": mode}).json()


def is_guided(client, game):
    return b"data-newcomer" in client.get(f"/play/{game['id']}/").content


def test_a_first_move_counts_for_every_game_of_its_activity_and_no_other(as_student, assignment):
    drill = Player(as_student, assignment)
    games = [drill.game, *(start(as_student, mode) for mode in ("robots", "flip", "puzzle"))]
    assert [is_guided(as_student, each) for each in games] == [True, True, True, True]
    drill.play({"type": "pass"})
    assert [is_guided(as_student, each) for each in games] == [False, False, True, True]
    Flipper(as_student, game=games[2]).answer(1)
    assert [is_guided(as_student, each) for each in games] == [False, False, False, True]


def test_it_takes_one_query_once_they_have_played(as_student, django_assert_num_queries):
    seat = Seat.objects.get(game=start(as_student, "flip")["id"])
    assert is_newcomer(seat)
    play_game(seat)
    with django_assert_num_queries(1):
        assert not is_newcomer(seat)


def test_a_teacher_is_never_a_newcomer(assignment, teacher):
    assert not is_newcomer(play.preview(teacher, assignment))


def test_a_child_who_has_only_played_live_is_still_guided(live):
    one, _two = live.open(2)
    one.play(type="pass")
    live.order("end")
    assert is_guided(one.client, start(one.client, "robots"))
