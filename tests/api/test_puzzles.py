from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.utils import timezone

from activities.calculation import deals, searches
from activities.calculation.levels import Result, next_level
from activities.calculation.models import CountingTry, Puzzle
from classroom.activity import ACTIVITIES
from classroom.services import assignments, roster
from classroom.services.play import preview
from games import deal_stock
from games.dealers.puzzles import stock_of
from games.models import Game, Search, StockedDeal
from games.rules.calculation import DRAW
from games.rules.calculation.variants import VARIANTS
from games.solvers.calculation import solve
from games.stores import puzzle_games
from tests.support.clients import API, student_client


class Solver:
    """Plays one puzzle through the API."""

    def __init__(self, client, game):
        self.client, self.game = client, game

    @classmethod
    def of(cls, client, assignment):
        return cls(client, client.post(f"{API}assignments/{assignment.id}/play/").json())

    @classmethod
    def free(cls, client, **wanted):
        return cls(client, client.post(f"{API}games/", {"mode": "puzzle", **wanted}).json())

    def send(self, kind, key=None, **details):
        body = {"type": kind, "turn": self.game["turn"], **details}
        headers = {"Idempotency-Key": key or str(uuid4())}
        return self.client.post(f"{API}games/{self.game['id']}/moves/", body, headers=headers)

    def do(self, kind, **details):
        response = self.send(kind, **details)
        assert response.status_code == 200, response.json()
        self.game = response.json()["game"]
        return response.json()["outcome"]

    def win(self):
        variant = VARIANTS[self.game["variant"]]
        for move in solve(variant.start, stock_of(variant, self.game["number"]), 30).moves:
            if move != DRAW:
                self.do("place", move=str(move))

    def answers(self):
        for search in Search.objects.all():
            searches.run(search.id, timezone.now())
        return self.client.get(f"{API}games/{self.game['id']}/searches/").json()


@pytest.fixture
def assign(classroom, enrolment):
    def assign(**options):
        return assignments.assign(classroom, game="calculation", variant="seven", **options)

    return assign


def test_an_assignment_is_played_to_its_end_and_reported(classroom, as_teacher, as_student):
    body = {"classroom": classroom.id, "game": "calculation", "variant": "seven", "show": "nothing"}
    made = as_teacher.post(f"{API}assignments/", body | {"rounds": 2, "puzzle_level": 2}).json()
    assignment = classroom.assignments.get()
    first = Solver.of(as_student, assignment)
    assert (first.game["kind"], first.game["level"], first.game["place"]) == ("calculation", 2, 1)
    assert Solver.of(as_student, assignment).game == first.game
    first.win()
    second = Solver.of(as_student, assignment)
    assert second.game["number"] != first.game["number"]
    second.do("hint")
    second.do("hint")
    second.do("give_up")
    assert Solver.of(as_student, assignment).game == second.game

    [work] = as_teacher.get(f"{API}assignments/{made['id']}/students/").json()["results"]
    assert (work["status"], work["rounds"], work["solved"]) == ("done", 2, 1)
    report = as_teacher.get(f"{API}classes/{classroom.id}/calculation/?assignment={made['id']}")
    [own] = report.json()["students"]
    assert [
        own[key] for key in ("played", "won", "won_unaided", "cards_placed", "cards_dealt")
    ] == [2, 1, 1, 18, 36]
    assert own["aids"] == {"undo": 0, "hint": 1, "outlook": 0, "restart": 0, "replay": 0}
    # Of the 18 counts, 6 + 2, 6 + 3 and 5 + 3 go past 7.
    totals = {step: tally["total"] for step, tally in own["counting"].items()}
    assert totals == {"1": 6, "2": 5, "3": 4, "4": 0, "wraps": 3}
    assert as_student.get(f"{API}me/progress/").json()["calculation"] == own
    assert as_student.get(f"{API}me/progress/").json()["accuracy"]["rounds"] == 0


def test_a_wrong_count_is_kept_once_and_a_repeat_gets_the_same_answer(assign, as_student):
    player = Solver.of(as_student, assign(show="nothing"))
    row = next(at for at, needs in enumerate((2, 4, 6)) if needs != player.game["table"]["drawn"])
    replies = [player.send("place", key="same", move=f"drawn>f{row}").json() for _ in range(2)]
    assert replies[0] == replies[1]
    assert replies[0]["outcome"] == "wrong"
    assert player.send("place", move="drawn>p0").status_code == 409
    assert [each.correct for each in CountingTry.objects.all()] == [False]


def test_following_the_hints_wins_and_a_hint_comes_back_after_an_undo(as_student):
    player = Solver.free(as_student, variant="short", level=5)
    while not player.game["finished"]:
        player.do("hint")
        hint = player.game["hint"]
        if player.game["placements"] in (8, 9):
            player.do("place", move="drawn>p3")
            player.do("hint")
            player.do("undo")
            player.do("hint")
            assert player.game["hint"] == hint
        player.do("place", move=hint["move"])
    assert player.game["phase"] == "won"
    game = Game.objects.get()
    assert puzzle_games.replayed(game) == puzzle_games.state_of(game)


def test_the_outlook_the_review_and_playing_on(as_student):
    player = Solver.free(as_student, variant="seven", level=1)
    player.do("outlook")
    assert (
        player.client.get(f"{API}games/{player.game['id']}/searches/").json()["outlook"]["status"]
        == "searching"
    )
    assert player.answers()["outlook"]["can_win"] == "yes"
    assert player.send("review").status_code == 400
    while player.game["table"]["drawn"]:
        player.do("place", move="drawn>p0")
    assert player.answers() == {"outlook": None, "review": None}
    if not player.game["finished"]:
        player.do("outlook")
        assert player.answers()["outlook"]["can_win"] == "no"
        player.do("give_up")
    player.do("review")
    finding = player.answers()["review"]["finding"]
    assert (finding["verdict"], finding["played"]) == ("losing_move", "drawn>p0")
    assert Puzzle.objects.get().outcome == "lost"
    player.do("undo", to=finding["kept"])
    player.do("place", move=finding["better"])
    player.do("outlook")
    assert player.answers()["outlook"]["can_win"] == "yes"


def test_a_search_that_no_worker_takes_says_so(as_student):
    player = Solver.free(as_student)
    player.do("outlook")
    Search.objects.update(asked_at=timezone.now() - timedelta(minutes=1))
    assert player.answers()["outlook"]["status"] == "timed_out"
    player.do("outlook")
    assert player.answers()["outlook"]["status"] == "done"


def test_a_numbered_deal_is_the_same_for_all_and_replaying_it_is_an_aid(classroom, as_student):
    friend = student_client(roster.add_students(classroom, ["Lynx"])[0])
    games = [
        Solver.free(each, variant="full", number=42).game
        for each in (as_student, friend, as_student)
    ]
    assert games[0]["table"] == games[1]["table"]
    assert [game["is_replay"] for game in games] == [False, False, True]
    assert Solver.free(as_student).game["id"] == games[2]["id"]


def test_the_level_follows_the_results(assign, as_student):
    assignment, levels = assign(rounds=6), []
    for wins in (True, True, False, False, True):
        player = Solver.of(as_student, assignment)
        levels.append(player.game["level"])
        player.win() if wins else player.do("give_up")
    assert levels == [1, 1, 2, 2, 1]


def test_a_win_with_much_help_does_not_raise_the_level():
    assert [next_level([Result(3, True, aids)] * 2) for aids in (2, 5, 8)] == [4, 3, 2]
    assert next_level([Result(5, True, 0)] * 2) == 5


def test_deals_come_from_the_stock_that_the_task_fills(assign, as_student):
    for _ in range(6):
        deals.restock("seven", 1)
    assert StockedDeal.objects.count() == deal_stock.DEALS_PER_SHELF
    number = Solver.of(as_student, assign()).game["number"]
    assert StockedDeal.objects.get(times_dealt=1).number == number


def test_a_preview_leaves_no_record_and_forbidden_aids_are_refused(assign, teacher, as_teacher):
    seat = preview(teacher, assign(show="nothing", hints=False, outlook=False))
    player = Solver(as_teacher, as_teacher.get(f"{API}games/{seat.game_id}/").json())
    assert [player.send(kind).status_code for kind in ("hint", "outlook", "pass")] == [400] * 3
    player.win()
    assert not Puzzle.objects.exists()
    assert not CountingTry.objects.exists()


@pytest.mark.parametrize("game", ACTIVITIES)
def test_a_preview_takes_the_place_of_the_last(game, classroom, teacher):
    assignment = assignments.assign(classroom, game=game)
    _first, second = (preview(teacher, assignment) for _ in range(2))
    assert Game.objects.get() == second.game


def test_a_session_gives_everyone_the_same_deals_at_their_own_pace(live):
    one, two, late = live.open(2, away=1, mode="calculation", variant="seven")
    first = one.game["number"]
    Solver(one.client, one.game).win()
    second = one.join()["game"]["number"]
    assert first == two.game["number"] == late.join()["game"]["number"] != second
    live.order("pause")
    assert Solver(two.client, two.game).send("give_up").json()["code"] == "paused"
    live.order("resume")
    Solver(two.client, two.game).do("give_up")
    assert live.row_of(two)["puzzle"]["outcome"] == "lost"
    assert two.client.post(f"{live.path}join/", {"next_game": False}).json()["game"]["finished"]
    Solver(two.client, two.game).do("undo", to=0)
    assert live.row_of(two)["status"] == "thinking"
    Solver(two.client, two.game).do("give_up")
    assert two.join()["game"]["number"] == second
    shown = live.read("projector")
    assert [(deal["players"], deal["winners"]) for deal in shown["deals"]] == [(3, 1), (2, 0)]
    assert shown["class_total"] == 18
    live.wait(121, [late])
    assert live.row_of(late)["is_slow"]


def test_a_session_deals_once_for_each_puzzle_and_under_no_lock(live, monkeypatch):
    outside, depths, choose = len(connection.atomic_blocks), [], deals.choose

    def watched(*wanted):
        depths.append(len(connection.atomic_blocks))
        return choose(*wanted)

    monkeypatch.setattr(deals, "choose", watched)
    for player in live.open(2, mode="calculation", variant="seven"):
        player.join()
        Solver(player.client, player.game).do("give_up")
        player.join()
    assert depths == [outside, outside]


def test_looking_a_deal_up_in_free_play_marks_the_assigned_win_as_aided(assign, as_student):
    player = Solver.of(as_student, assign(hints=False))
    Solver.free(as_student, variant="seven", number=player.game["number"])
    player.win()
    own = as_student.get(f"{API}me/progress/").json()["calculation"]
    assert (own["won"], own["won_unaided"]) == (1, 0)


def test_a_review_is_no_way_round_hints_being_off(assign, as_student):
    player = Solver.of(as_student, assign(hints=False, show="nothing"))
    player.do("give_up")
    player.do("review")
    assert player.answers()["review"]["finding"]["better"] is None
    player.do("undo", to=0)
    player.do("place", move="drawn>f0")
    assert player.game["aids_used"]["outlook"] == 1
    assert not CountingTry.objects.exists()


def test_a_loss_keeps_its_cards_placed_until_the_puzzle_ends_again(as_student):
    player = Solver.free(as_student, variant="seven", number=100_001)
    while player.game["placed"] < 5:
        player.do("hint")
        player.do("place", move=player.game["hint"]["move"])
    player.do("give_up")
    player.do("restart")
    assert (Puzzle.objects.get().outcome, Puzzle.objects.get().placed) == ("lost", 5)


def test_a_puzzle_replays_with_its_slips_and_undos(as_teacher, as_student, enrolment):
    solver = Solver.free(as_student, variant="seven", level=1)
    table = solver.game["table"]
    drawn, rows = table["drawn"], table["foundations"]
    row = next(at for at, each in enumerate(rows) if each["next"] != drawn)
    solver.do("place", move=f"drawn>f{row}")
    solver.do("place", move="drawn>p1")
    solver.do("hint")
    solver.do("undo")
    solver.win()
    path = f"{API}classes/{enrolment.classroom_id}/students/{enrolment.student_id}/games/"
    replay = as_teacher.get(f"{path}{solver.game['id']}/").json()
    turns = replay["turns"]
    assert [(turn["text"], turn["correct"]) for turn in turns[:5]] == [
        ("The deal", None),
        (f"{drawn} on the +{row + 1} row", False),
        (f"{drawn} on pile 2", None),
        ("Took a hint", None),
        ("Took a move back", None),
    ]
    assert [turn["table"]["piles"][1] for turn in turns[1:5]] == [[], [drawn], [drawn], []]
    assert (turns[-1]["note"], replay["played"]["puzzle"]["aids"]) == ("Won.", 2)
    assert as_teacher.get(path, {"game": "calculae"}).json()["count"] == 0
    trends = as_teacher.get(f"{API}classes/{enrolment.classroom_id}/trends/").json()
    assert [(week["puzzles_won"], week["puzzles"]) for week in trends["weeks"]] == [(1, 1)]


def test_a_newer_free_puzzle_does_not_hide_one_that_is_waiting(as_student):
    first, second = (Solver.free(as_student, variant="seven") for _ in range(2))
    second.do("give_up")
    assert Solver.free(as_student).game["id"] == first.game["id"]


def test_a_lost_puzzle_taken_up_again_holds_back_no_other_and_is_resumed(assign, as_student):
    assignment = assign(rounds=3)
    first = Solver.of(as_student, assignment)
    first.do("give_up")
    Solver.of(as_student, assignment).do("give_up")
    first.do("undo", to=0)
    last = Solver.of(as_student, assignment)
    assert last.game["place"] == 3
    last.do("give_up")
    assert Solver.of(as_student, assignment).game["id"] == first.game["id"]


def test_a_winner_is_invited_to_count_on_unless_the_teacher_has_chosen(assign, as_student):
    first = Solver.free(as_student, variant="seven")
    assert not first.game["invites_counting"]
    first.win()
    second = Solver.free(as_student, variant="seven")
    assert (second.game["show"], second.game["invites_counting"]) == ("next", True)
    second.do("show", show="nothing")
    assert not Solver.free(as_student, variant="seven").game["invites_counting"]
    assert not Solver.of(as_student, assign(show="next")).game["invites_counting"]
