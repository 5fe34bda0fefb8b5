"""A long game, an eager child or a large room costs no request much more than a small one."""

import re
from datetime import timedelta
from functools import partial
from random import Random
from unittest.mock import patch

import pytest
from django.db.models import F
from django.utils import timezone

from activities.calculae import one_hand
from activities.calculation import deals, searches
from classroom import jobs
from classroom.models import Assignment, Seat
from classroom.services import assignments, clock, play, roster, sessions, sweeping
from games import deal_stock
from games.dealers import puzzles, spare_deals
from games.models import Game, Move, StockedDeal
from games.rules.calculation import engine
from games.rules.calculation.state import GiveUp, Review, SetShow
from games.rules.calculation.variants import VARIANTS
from games.stores import puzzle_games
from tests.api.test_puzzles import Solver
from tests.support.clients import API, Player, student_client
from tests.support.sessions import known_deal
from tests.support.work import counted

FEW_DOZEN = 40


def skip_to(solver, turn, move=lambda turn: SetShow(turn, "next")):
    seat = Seat.objects.get(game=solver.game["id"])
    with play.moving(seat), puzzle_games.opened(seat.game_id, timezone.now()) as game:
        while game.state.turn < turn:
            game.make(0, move(game.state.turn))
    solver.game["turn"] = turn


@pytest.mark.parametrize("is_from_an_earlier_release", [False, True])
def test_a_repeat_late_in_a_long_puzzle_replays_few_moves(as_student, is_from_an_earlier_release):
    solver, repeats = Solver.free(as_student, variant="full", number=1), []
    for turn in (3, 318, 319, 320, 350):  # Around a checkpoint.
        skip_to(solver, turn)
        as_it_was = Solver(as_student, {**solver.game})
        send = partial(as_it_was.send, "place", str(turn), move="drawn>p1")
        repeats.append((send, send().json()))
    skip_to(solver, 400)
    if is_from_an_earlier_release:
        Move.objects.update(checkpoint=None)
        assert repeats[-1][0]().json() == repeats[-1][1]
    for send, first_answer in repeats:
        with counted() as work:
            assert send().json() == first_answer
        assert work.moves < FEW_DOZEN
        assert work.rows < FEW_DOZEN + 10


def test_a_repeat_late_in_a_long_drill_replays_few_moves(classroom, as_student, deals):
    deals += [([3, 8, 2, 4, 12], 24)] * 26
    player, sent = Player(as_student, assignments.assign(classroom, rounds=50)), []
    for number in range(1, 26):
        retry = {"type": "retry", "round": number, "expression": "3 × 8"}
        for move in ({"type": "pass", "round": number}, retry):
            sent.append((move, str(len(sent)), player.send(move, str(len(sent))).json()))
    for move, key, first_answer in sent[-12:]:
        with counted() as work:
            assert player.send(move, key).json() == first_answer
        assert work.moves < FEW_DOZEN


def test_a_puzzle_past_its_last_turn_cannot_be_reviewed_for_ever(as_student, monkeypatch):
    monkeypatch.setattr(engine, "MOST_TURNS", 5)
    solver = Solver.free(as_student, variant="seven", number=1)
    skip_to(solver, 5)
    assert "then Give up" in solver.send("hint").json()["detail"]
    skip_to(solver, 6, GiveUp)
    solver.do("review")
    skip_to(solver, 100, Review)  # As an earlier release allowed.
    assert solver.send("review").json()["detail"] == "That is enough moves for one puzzle."
    assert puzzle_games.replayed(Game.objects.get()).turn == 100


def test_no_request_searches_for_a_deal(as_student, monkeypatch):
    monkeypatch.setattr(puzzles, "win_rate", lambda *_: pytest.fail("A deal was graded."))
    games = [Solver.free(as_student, variant="full", level=5).game for _ in range(20)]
    assert len({game["number"] for game in games}) == 20
    assert {(game["level"], game["is_replay"]) for game in games} == {(5, False)}


def test_a_child_who_has_had_the_whole_shelf_gets_it_renewed(as_student, monkeypatch):
    monkeypatch.setattr(deal_stock, "DEALS_PER_SHELF", 2)
    for _ in range(4):
        deals.restock("seven", 1)
        number = Solver.free(as_student, variant="seven", level=1).game["number"]
    assert StockedDeal.objects.filter(number=number).exists()


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_level_has_spare_deals_that_are_like_its_others(variant):
    game, rates = VARIANTS[variant], []
    for level in puzzles.LEVELS:
        numbers = spare_deals.numbers(variant, level)
        assert len(set(numbers)) > 90
        stocks = [puzzles.stock_of(game, number) for number in numbers[::34]]
        rates.append(sum(puzzles.win_rate(game.start, each, Random(0)) for each in stocks))
    assert rates == sorted(rates, reverse=True)
    assert puzzles.coach_moves(game, stocks[0])


def test_a_child_may_start_only_so_many_puzzles_in_an_hour(classroom, as_student):
    def ask(client=as_student):
        return client.post(f"{API}games/", {"mode": "puzzle", "variant": "seven", "number": 1})

    assert [ask().status_code for _ in range(61)] == [200] * 60 + [400]
    assert (ask().json()["code"], Game.objects.count()) == ("refused", 60)
    page = as_student.post("/puzzles/", {"variant": "seven"}, format="multipart")
    assert b"60 puzzles in an hour" in page.content

    assert as_student.post(f"{API}games/", {"mode": "puzzle"}).status_code == 200  # Resumed.
    drill = assignments.assign(classroom, game="calculation")
    assert as_student.post(f"{API}assignments/{drill.id}/play/").status_code == 200
    assert ask(student_client(roster.add_students(classroom, ["Lynx"])[0])).status_code == 200
    Game.objects.update(started_at=F("started_at") - timedelta(hours=1))
    assert ask().status_code == 200


def test_next_puzzles_in_a_session_are_limited_too(live, monkeypatch):
    monkeypatch.setattr("activities.calculation.limits.MOST_IN_AN_HOUR", 3)
    [guest] = live.open(1, mode="calculation", variant="seven")
    for _ in range(3):
        game = guest.join()["game"]
        assert guest.join()["game"] == game  # Coming back to a game is never refused.
        Solver(guest.client, game).do("give_up")
    assert (guest.join()["code"], Game.objects.count()) == ("refused", 3)


def test_only_a_childs_latest_question_is_searched(classroom, as_student, monkeypatch):
    queued, solved = [], []
    monkeypatch.setattr(jobs, "send_after_commit", lambda *job, **_: queued.append(job[1]))
    monkeypatch.setattr(searches, "outlook", lambda *question: solved.append(question) or "yes")
    other = Solver.free(student_client(roster.add_students(classroom, ["Lynx"])[0]), number=1)
    other.do("outlook")
    eager = Solver.free(as_student, variant="full", number=1)
    for _ in range(5):
        eager.do("place", move="drawn>p0")
        eager.do("outlook")
    for search in queued:
        searches.run(search, timezone.now())
    assert [len(path) for _start, _stock, path, _seconds in solved] == [0, 5]


def test_every_drill_is_on_one_page_of_a_childs_home(classroom, as_student):
    drills = [assignments.assign(classroom) for _ in range(15)]
    soonest = assignments.assign(classroom, due_at=timezone.now() + timedelta(days=1))
    pages = [as_student.get(f"/?page={page}").content.decode() for page in ("x", 2, 99)]
    first, second, past_the_end = (re.findall(r'action="[^"]*([-\w]{36})/', each) for each in pages)
    assert first + second == [str(each.id) for each in (soonest, *drills)]
    assert (len(first), past_the_end) == (13, second)
    assert ['href="?page=2"' in each for each in pages] == [True, False, False]
    assert ["Page 2 of 2" in each for each in pages] == [False, True, True]


@pytest.mark.usefixtures("enrolment")
def test_a_teacher_reaches_drills_that_are_too_old_to_list(classroom, client, teacher, monkeypatch):
    monkeypatch.setattr("classroom.pages.reports.MOST_LISTED", 2)
    oldest = str(assignments.assign(classroom, now=timezone.now() - timedelta(days=1)).id)
    Assignment.objects.bulk_create(Assignment(classroom=classroom) for _ in range(50))
    client.force_login(teacher)
    paths = ("", f"?work=assignment:{oldest}", "assignments/", "assignments/?page=2")
    pages = [client.get(f"/teach/classes/{classroom.id}/{path}").text for path in paths]
    assert [oldest in page for page in pages] == [False, True, False, True]
    assert f'value="assignment:{oldest}" selected' in pages[1]


@pytest.fixture
def room(teacher, monkeypatch):
    monkeypatch.setattr("activities.calculae.tables.deals.deal_table", known_deal)

    def room(size, **settings):
        classroom = roster.create_class(teacher, name=str(size))
        roster.add_students(classroom, [f"Child {number}" for number in range(size)])
        session = sessions.open_session(classroom, **settings)
        session.participants.update(joined_at=timezone.now())
        return session

    return room


@pytest.mark.slow
def test_tables_start_and_end_in_linear_work_and_short_transactions(room):
    starts, ends = [], []
    for size in (48, 96):
        session = room(size)
        with counted() as work:
            sessions.start(session)
        starts.append(work)
        assert session.seats.values("student").distinct().count() == session.seats.count() == size
        with counted() as work:
            sessions.end(session)
        ends.append(work)
        assert not session.card_tables.filter(game__finished_at=None).exists()
    for small, large in (starts, ends):
        assert large.rows < 2.4 * small.rows
        assert max(large.transactions) < 1.3 * max(small.transactions)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["together", "one_hand", "calculation"])
def test_those_past_the_fortieth_are_seated_in_short_transactions_of_their_own(room, mode):
    session = room(44, mode=mode)
    with counted() as work:
        sessions.start(session)
    assert session.seats.values("student").distinct().count() == session.seats.count() == 44
    assert len(work.transactions) >= 5
    assert max(work.transactions[-4:]) < FEW_DOZEN


@pytest.mark.slow
def test_a_large_rooms_tables_are_dealt_a_few_at_a_time_and_hold_up_no_other(room):
    large, small = room(100), room(4)
    sessions.start(large)
    waiting = large.card_tables.filter(wait__endswith="dealing")
    assert waiting.count() == 15
    with patch("activities.calculae.tables.deals.on_the_spot"):
        sessions.start(small)
    for left in (5, 0):
        clock.tick(timezone.now() + timedelta(seconds=3))
        assert waiting.count() == left
        assert small.card_tables.get().game.state["phase"] == "choosing"


def test_a_large_room_has_each_next_hand(room):
    session = room(44, mode="one_hand")
    sessions.start(session)
    one_hand.next_hand(session)
    assert [hand.seats.count() for hand in session.shared_hands.all()] == [44, 44]


def test_a_start_or_an_end_that_a_crash_cut_short_is_finished_later(room):
    session = room(48)
    with patch.object(sessions, "seat_the_rest"):
        sessions.start(session)
    assert session.seats.count() == 40
    with patch.object(jobs, "send"):
        sweeping.sweep()
    assert session.seats.filter(final_score=None).count() == 48

    with patch.object(type(session.way_to_play), "after_end"):
        sessions.end(session)
    assert session.seats.filter(final_score=None).count() == 8
    clock.restart(timezone.now())
    assert not session.seats.filter(final_score=None).exists()
