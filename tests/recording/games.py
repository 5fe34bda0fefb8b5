"""`pytest tests/recording/games.py` plays a game for each test, and keeps those that are new.

A file's first line is the game's row, with each seat's last view. Then comes a line for each move.
"""

import json
from itertools import cycle
from random import Random

import pytest

from activities.calculae import dealing, play
from activities.calculation import play as puzzle_moves
from activities.flip import play as flip_moves
from classroom.services import assignments, enrolling, roster
from games import log
from games.dealers.puzzles import stock_of
from games.models import Game
from games.rules.calculation import DRAW
from games.rules.calculation.variants import VARIANTS
from games.rules.expression.parsing import steps_of
from games.solvers import calculation
from tests.api.test_puzzles import Solver
from tests.support.clients import API, Player
from tests.support.deals import question, solve, steps_move
from tests.support.flip import Flipper
from tests.support.released import RELEASED, as_seen, outcome_of
from tests.support.rooms import best_move, wrong_expression


@pytest.fixture(autouse=True)
def recording(request, db, monkeypatch):
    path = RELEASED / "games" / f"{request.node.name.removeprefix('test_')}.jsonl"
    path = path.with_name(path.name.replace("[", "_").replace("]", ""))
    if path.exists():
        pytest.skip("A recording is never replaced.")
    replies, failures = {}, request.session.testsfailed
    for service in (play, puzzle_moves, flip_moves):
        monkeypatch.setattr(service, "make_move", _noting(service.make_move, replies))
    yield
    if request.session.testsfailed == failures:
        lines = _lines(Game.objects.earliest("started_at"), replies)
        text = (json.dumps(line, ensure_ascii=False, separators=(",", ":")) for line in lines)
        path.write_text("\n".join(text) + "\n", "utf-8")


def _noting(make_move, replies):
    def noted(seat, move, key):
        reply = make_move(seat, move, key)
        replies[key] = outcome_of(reply), as_seen(reply.game)
        return reply

    return noted


def _lines(game, replies):
    seats = list(game.seats.order_by("number"))
    yield {
        **{name: getattr(game, name) for name in ("kind", "rules_version", "setup")},
        "state": log.latest_state(game),
        "mode": seats[0].mode,
        "robots": [seat.number for seat in seats if seat.is_robot],
        "last_views": [as_seen(seat.activity.view(seat)) for seat in seats if seat.student_id][:2],
    }
    shown = set()
    for move in log.between(game.id):
        line = {"seat": move.seat, "body": move.body, "settled_at": move.settled_at}
        if move.key in replies:
            line["outcome"], view = replies[move.key]
            sort = move.body["type"], move.body.get("owner") is None, line["outcome"]
            if sort not in shown:  # One view of each sort keeps the file small.
                shown.add(sort)
                line["view"] = view
        yield line


def test_drill(classroom, enrolment, as_student, deals):
    usual = (7, 8, 6, 3, 2), 50
    deals += [usual, usual, (*usual, question("12 / 4")), (*usual, question("7 * 8"))]
    deals += [((3, 3, 8, 8, 1), 24)]
    player = Player(as_student, assignments.assign(classroom, rounds=5))
    for _ in range(3):
        player.play({"type": "hint"})
    player.answer("7 × 8 − 6")
    player.play(steps_move("7 * 8 = 54; 54 - 6 = 48"))
    player.play({"type": "retry", "round": 2, "expression": "7 + 8"})
    player.play(steps_move("7 * 8 = 56; 56 - 6 = 50") | {"type": "retry", "round": 2})
    player.play({"type": "check", "value": 3})
    player.play({"type": "pass"})
    player.play({"type": "check", "value": None})
    player.answer("(7 + 8) × 3")
    player.play(steps_move("8 / 3 = 8/3; 3 - 8/3 = 1/3; 8 / 1/3 = 24"))
    assert player.game["finished"]


def test_classic(as_student, monkeypatch):
    monkeypatch.setattr(dealing, "rng", Random(1))
    player = Player(as_student, game=as_student.post(f"{API}games/", {"mode": "classic"}).json())
    others, jokers = cycle(["wrong", "pass", "right", "right"]), 0
    while not player.game["finished"]:
        game = player.game
        ranks = [card["rank"] for card in game["hand"]]
        if None in ranks and (move := _with_a_joker(game, ranks)):
            jokers += player.play(move) == "correct"
        elif (kind := next(others)) == "wrong":
            player.answer(wrong_expression(game))
        else:
            player.play({"type": "pass"} if kind == "pass" else best_move(game))
    assert jokers


def _with_a_joker(game, ranks):
    """A card, and the Joker as the rank that makes up the difference."""
    for rank in filter(None, ranks):
        gap = game["result"] - rank
        if 1 <= abs(gap) <= 13 and abs(gap) not in ranks:
            return {"type": "answer", "expression": f"{rank} {'+' if gap > 0 else '-'} {abs(gap)}"}
    return None


def test_table(live):
    one, two, three, late = guests = live.open(3, away=1, penalty=True, last_seconds=10)
    one.play(type="pass")
    two.play(type="pass")
    three.play(**steps_move("3 * 8 = 24"))
    two.send(type="decline", owner=0)
    three.play(type="call", owner=0)
    three.answer("12 + 8 + 4", owner=0)
    three.play(type="call", owner=1)
    three.play(**steps_move("3 * 8 = 25"), owner=1)
    late.join()
    live.wait(25, guests)  # The offer lapses.
    live.deal()
    one.answer("12 × 2")
    two.answer("3 + 8")
    three.play(type="pass")
    live.wait(10, guests)  # The latecomer sits out.
    one.play(type="call", owner=2)
    live.wait(70, guests)  # The call runs out, and then the offer.
    live.deal()
    live.change(late, removed=True)
    one.answer("3 × 8")
    live.order("end")


def test_classic_table_with_robots(live):
    [one] = live.open(1, known_cards=False, robots=True, style="classic")
    first = one.game["id"]
    for _ in range(60):
        game = one.game
        if game["id"] != first or game["finished"]:
            break
        if game["phase"] == "choosing" and not game["choice"]:
            one.play(**(best_move(game) if game["round"] % 2 else {"type": "pass"}))
        elif game["offer"] and game["offer"]["may_call"]:
            one.play(type="decline", owner=game["offer"]["owner"])
        live.wait(3, [one])
    live.order("end")


def test_table_to_its_end(live):
    one, two = live.open(2, known_cards=False, rounds=2)
    for _ in range(2):
        one.play(**best_move(one.game))
        steps = steps_of(str(solve(two.game)))
        two.play(**steps_move(";".join(f"{s.left} {s.op} {s.right} = {s.value}" for s in steps)))
        live.deal()


@pytest.mark.parametrize("purpose", ["practice", "placement", "check"])
def test_flip(classroom, enrolment, as_student, purpose):
    drill = assignments.assign(classroom, game="facts", purpose=purpose, rounds=25)
    player = Flipper(as_student, drill, knows=lambda fact: fact.left % 3).answer(1)
    unsure = [each | {"value": None} for each in player.answers(2)]
    player.game = player.send(unsure).json()["game"]
    player.finish()


def test_flip_guessed_and_stopped(teacher, classroom, enrolment, as_student):
    drill = assignments.assign(classroom, game="facts", rounds=30)
    Flipper(as_student, drill, knows=lambda fact: False, ms=200).answer().answer().answer()
    enrolling.move(enrolment, roster.create_class(teacher, name="Class 5"))


@pytest.mark.parametrize("variant", VARIANTS)
def test_calculation(as_student, variant):
    start, number = VARIANTS[variant].start, 1
    found = calculation.solve(start, stock_of(VARIANTS[variant], number), 60)
    player = Solver.free(as_student, variant=variant, number=number)
    for _ in range(2):
        player.do("hint")
        player.do("place", move=player.game["hint"]["move"])
    player.do("undo")
    if variant == "seven":
        _try_everything(player)
    player.do("undo", to=0)
    for move in found.moves:
        if player.game["can_finish"] and variant != "seven":
            player.do("finish")
            break
        if move != DRAW:
            player.do("place", move=str(move))
    assert player.game["phase"] == "won"


def _try_everything(player):
    player.do("outlook")
    player.do("restart")
    player.do("show", show="nothing")
    row = next(at for at, needs in enumerate((2, 4, 6)) if needs != player.game["table"]["drawn"])
    assert player.do("place", move=f"drawn>f{row}") == "wrong"
    player.do("give_up")
    player.do("undo", to=0)
    while not player.game["finished"]:
        player.do(
            "place", move="drawn>p0" if player.game["table"]["drawn"] else _off_the_pile(player)
        )
    player.do("review")


def _off_the_pile(player):
    table = player.game["table"]
    needs = [(row["top"] + row["step"] - 1) % table["ranks"] + 1 for row in table["foundations"]]
    return f"p0>f{needs.index(table['piles'][0][-1])}"
