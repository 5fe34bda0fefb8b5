import pytest

from activities.calculae import replay
from classroom.models import Attempt, Seat
from classroom.services import assignments
from games.models import Game
from games.stores import calculae_games
from tests.support.clients import API, Player, student_client
from tests.support.deals import solve, steps_move

FIFTY = ([7, 8, 6, 4, 2], 50)
PASS = {"type": "pass"}


def figures(as_teacher, classroom, **query):
    [row] = as_teacher.get(f"{API}classes/{classroom.id}/accuracy/", query).json()["students"]
    return row


def counts(row):
    return {op: (tally["correct"], tally["total"]) for op, tally in row["operations"].items()}


def test_a_drill_gives_the_figures_worked_out_here(
    as_student, as_teacher, classroom, deals, enrolment
):
    deals += [FIFTY] * 6 + [([1, 1, 1, 1, 2], 50), ([7, 8, 1, 4, 2], 7)]
    drill = assignments.assign(classroom, rounds=8, check_questions=False)
    player = Player(as_student, drill)
    outcomes = [
        player.play(steps_move("7 * 8 = 56; 56 - 6 = 50")),  # × right; a true claim
        player.play(steps_move("7 * 8 = 54; 54 - 2 = 52")),  # × wrong; − right on what they had
        player.answer("7 × 8 − (4 + 2)"),  # × and + right; a true claim
        player.answer("7 × 8 − 4"),  # blames no operation
        player.answer("7 × 8"),  # a false claim
        player.play(PASS),  # missed
        player.play(PASS),  # right
        player.play(steps_move("8 * 1 = 8; 8 / 4 = 2")),  # trivial; ÷ right
    ]
    assert outcomes == ["correct", "wrong", "correct", *["wrong"] * 2, *["passed"] * 2, "wrong"]
    assert (player.game["finished"], player.game["score"]) == (True, 7)

    row = figures(as_teacher, classroom)
    assert counts(row) == {"+": (1, 1), "-": (1, 1), "*": (2, 3), "/": (1, 1)}
    assert (row["claims"]["correct"], row["claims"]["total"]) == (2, 3)
    assert [row[key] for key in ("rounds", "solved", "missed_passes", "right_passes")] == [
        8,
        2,
        1,
        1,
    ]
    assert as_student.get(f"{API}me/progress/").json()["accuracy"] == row
    assert figures(as_teacher, classroom, assignment=drill.id) == row
    assert (
        figures(as_teacher, classroom, assignment=assignments.assign(classroom).id)["rounds"] == 0
    )

    [work] = as_teacher.get(f"{API}assignments/{drill.id}/students/").json()["results"]
    assert (work["status"], work["rounds"], work["solved"]) == ("done", 8, 2)
    assert calculae_games.replayed(Game.objects.get()) == calculae_games.state_of(
        Game.objects.get()
    )


def test_a_repeat_gets_the_same_answer_even_after_later_rounds(as_student, assignment):
    player, late = Player(as_student, assignment), Player(as_student, assignment)
    first = player.send(PASS, "key").json()
    player.game = first["game"]
    player.answer(solve(player.game))
    assert late.send(PASS, "key").json() == first
    assert Attempt.objects.count() == 2


def test_conflicts(as_student, assignment):
    player = Player(as_student, assignment)
    player.send(PASS, "key")
    refusals = [player.send({**PASS, "round": 2}, "key"), player.send(PASS)]
    assert [(each.status_code, each.json()["code"]) for each in refusals] == [
        (409, "key_reused"),
        (409, "out_of_turn"),
    ]


@pytest.mark.parametrize(
    ("move", "detail"),
    [
        ({"type": "answer", "expression": "5 × 10"}, "You have no 5 card."),
        ({"type": "answer", "expression": ""}, "Pick some cards first."),
        ({"type": "answer", "expression": "7\x00"}, "expression: "),
        ({"type": "answer"}, "expression: "),
        ({"type": "deal"}, "type: "),
        ({"type": ["pass"]}, "type: "),
        ({"type": "steps", "steps": []}, "Pick some cards first."),
        ({"type": "steps", "steps": [None]}, "steps.0: "),
        (
            {"type": "steps", "steps": [{"left": 7, "op": "^", "right": 8, "value": 1}]},
            "steps.0.op",
        ),
        *(
            ({"type": "steps", "steps": [{"left": 7, "op": "*", "right": 8, "value": v}]}, "value")
            for v in ("1/0", "1e999999999", 10**400, True, [56])
        ),
    ],
)
def test_a_refused_move_says_why_and_leaves_no_trace(as_student, assignment, deals, move, detail):
    deals.append(FIFTY)
    player = Player(as_student, assignment)
    response = player.send(move, "key")
    assert response.status_code == 400
    assert detail in response.json()["detail"]
    assert not Attempt.objects.exists()
    assert player.send(PASS, "key").status_code == 200


def test_a_move_needs_a_key_of_up_to_128_characters(as_student, assignment):
    player = Player(as_student, assignment)
    assert as_student.post(f"{API}games/{player.game['id']}/moves/", PASS).status_code == 400
    assert [player.send(PASS, "k" * n).status_code for n in (129, 128)] == [400, 200]


def test_a_game_resumes_on_another_device(as_student, enrolment, assignment):
    player = Player(as_student, assignment)
    player.answer(solve(player.game))
    assert Player(student_client(enrolment), assignment).game == player.game


def test_the_solution_shows_only_once_its_round_is_over(as_student, assignment, deals):
    deals += [FIFTY, ([9, 9, 1, 1, 13], 81)]
    player = Player(as_student, assignment)
    assert "×" not in str(player.game)
    player.play(PASS)
    assert "×" in player.game["last_round"]["way"]["expression"]
    assert "9 × 9" not in str(player.game)


def test_an_archived_drill_takes_no_more_answers(as_student, assignment):
    player = Player(as_student, assignment)
    assignments.archive(assignment)
    assert player.send(PASS).status_code == 409
    assert as_student.get(f"{API}me/assignments/").json()["count"] == 0


def test_classic_solitaire_is_ten_rounds_with_a_personal_best(as_student):
    def start():
        return as_student.post(f"{API}games/", {"mode": "classic"}).json()

    def play_through(rounds_tried):
        player = Player(as_student, game=start())
        for number in range(10):
            assert start() == player.game
            way = solve(player.game) if number < rounds_tried else None
            player.answer(way) if way else player.play(PASS)
        assert player.game["finished"]
        return player.game["score"], as_student.get(f"{API}me/progress/").json()["classic"]

    best, record = play_through(10)
    assert record == {"games": 1, "best": best, "latest_is_best": True}
    assert play_through(0) == (0, {"games": 2, "best": best, "latest_is_best": False})


def test_an_operand_from_the_hand_leaves_an_equal_tile_aside(as_student, classroom, deals):
    deals += [([7, 8, 6, 4, 2], 24)] * 2
    player = Player(as_student, assignments.assign(classroom, rounds=2, check_questions=False))
    move = steps_move("7 - 2 = 4; 4 * 6 = 24")
    assert player.play(move) == "wrong"
    assert player.play(move | {"from_hand": [2]}) == "correct"
    replayed = replay.of_seat(Seat.objects.get()).rounds[1].moves
    assert [each.from_hand for each in replayed if each.step] == [(), (0,)]
    assert player.game["score"] == 2
    game = Game.objects.get()
    assert calculae_games.replayed(game) == calculae_games.state_of(game)
