"""What every activity must do, on a real server that also has the toy in tests/toy.

A new activity adds its line to PLAYS.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

import pytest

from classroom.activity import ACTIVITIES
from games.dealers.puzzles import stock_of
from games.rules.calculation import DRAW
from games.rules.calculation.variants import VARIANTS
from games.solvers import calculation
from tests.support.backups import rows_of, succeeds
from tests.support.deals import solve
from tests.support.flip import right_value
from tests.support.processes import ROOT, Lesson
from tests.support.toy import ServerWithToy


class Play(NamedTuple):
    settings: dict
    moves: Callable  # Given a function for the latest view, it yields those that solve one round.
    replayed: str  # The field of a replay that holds them.


def answer(view):
    yield {"type": "answer", "round": view()["round"], "expression": str(solve(view()))}


def win_puzzle(view):
    variant = VARIANTS[view()["variant"]]
    for move in calculation.solve(variant.start, stock_of(variant, view()["number"]), 30).moves:
        if move != DRAW:
            yield {"type": "place", "turn": view()["turn"], "move": str(move)}


def recall(view):
    question = view()["questions"][0]
    answer = {"number": question["number"], "value": right_value(question), "ms": 1500}
    yield {"type": "recall", "answers": [answer]}


def say_double(view):
    yield {"type": "say", "value": 2 * view()["number"]}


PLAYS = {
    "calculae": Play({"focus": "make_24"}, answer, "rounds"),
    "calculation": Play({"variant": "seven", "puzzle_level": 1}, win_puzzle, "turns"),
    "facts": Play({"purpose": "practice"}, recall, "flips"),
    "toy": Play({"first_number": 7}, say_double, "doubles"),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with ServerWithToy(tmp_path_factory.mktemp("site")) as server:
        yield server.start()


def test_every_activity_is_played_here():
    assert set(PLAYS) == {*ACTIVITIES, "toy"}


def test_shared_code_names_no_activity():
    folders = ("classroom", "templates", "calcroom/static")
    files = (file for name in folders for file in (ROOT / name).rglob("*"))
    sources = (
        f for f in files if f.suffix in (".py", ".html", ".js") and f.parent.name != "migrations"
    )
    # Flip's key is an everyday word here, so its name is looked for instead.
    names = re.compile(rf"({'|'.join({*PLAYS, 'flip'} - {'facts'})})(?![a-z])", re.IGNORECASE)
    assert [bool(names.search(text)) for text in ("flip_games", "calculations")] == [True, False]
    assert [file for file in sources if names.search(file.read_text("utf-8"))] == []


def play_a_round(child, start, moves):
    """Each move is sent twice, as by a double tap, and the second must change nothing."""
    latest = child.post(start).raise_for_status().json()
    assert child.post(start).json() == latest
    path = f"games/{latest['id']}/"
    for move in moves(lambda: latest):  # noqa: B023 - It must see each new view.
        sent = {"json": move, "headers": {"Idempotency-Key": str(latest["version"])}}
        reply = child.post(f"{path}moves/", **sent).raise_for_status().json()
        assert child.post(f"{path}moves/", **sent).json() == reply
        assert reply["game"]["version"] > latest["version"]
        latest = reply["game"]
    assert child.get(path).json() == latest
    return latest, move


@pytest.mark.parametrize("key", PLAYS)
def test_an_activity_from_assigning_to_reporting(site, key):
    assign_play_and_report(site, key)


def assign_play_and_report(site, key):
    """Returns the child's address, their game's id, and all that is held about them."""
    settings, moves, replayed = PLAYS[key]
    lesson = Lesson(site, ["Otter", "Wren"], game=key, rounds=2, **settings)
    teacher, drill = lesson.teacher, f"assignments/{lesson.drill['id']}/"
    student = f"{lesson.path}students/{lesson.students[0]['id']}/"
    child, classmate = (site.student(lesson.classroom, each) for each in lesson.students)
    assert lesson.drill.items() >= settings.items()
    assert lesson.drill["title"] in child.get(site.url).text

    def work():
        row = teacher.get(f"{drill}students/").json()["results"][0]
        return row["status"], row["solved"], row["score"], row["out_of"]

    assert work() == ("not_started", 0, None, None)
    game, move = play_a_round(child, f"{drill}play/", moves)
    assert (game["kind"], work()) == (key, ("in_progress", 1, None, None))
    assert child.get(f"{site.url}/play/{game['id']}/").status_code == 200
    assert classmate.get(f"games/{game['id']}/").status_code == 404
    game, move = play_a_round(child, f"{drill}play/", moves)
    assert (game["finished"], work()) == (True, ("done", 2, 2, 2))
    late = child.post(f"games/{game['id']}/moves/", json=move, headers={"Idempotency-Key": "late"})
    assert late.status_code == 409

    for report in ("overview/", "trends/", "export.csv", f"accuracy/?game={key}"):
        assert teacher.get(lesson.path + report).status_code == 200
    assert teacher.get(drill).json()["finished"] == 1
    listed = teacher.get(f"{student}games/").json()["results"][0]
    assert (listed["id"], listed["game"], listed["is_finished"]) == (game["id"], key, True)
    assert teacher.get(f"{student}games/{game['id']}/").json()[replayed]
    held = teacher.get(f"{student}data.json").json()
    assert held["games"][-1]["moves"][-1]["type"] == move["type"]
    assert held["assignments"][0]["score"] == 2
    return student, game["id"], held


def traces(backup, game, held):
    """The tables that have anything of this child or their game."""
    seats = [each["id"] for each in held["games"]]
    ids = [each.replace("-", "") for each in (held["student"]["id"], game)]
    return {
        table
        for table, rows in rows_of(backup).items()
        for row in rows
        if row.get("seat_id") in seats or any(each in str(row) for each in ids)
    }


def test_every_activity_is_backed_up_restored_and_erased(site, tmp_path):
    """All in one backup, since a restore takes seconds."""
    played = {key: assign_play_and_report(site, key) for key in PLAYS}
    teacher, before, after = site.teacher(), tmp_path / "before", tmp_path / "after"
    succeeds(site.run("backup", before))
    with ServerWithToy(tmp_path) as restored:
        succeeds(restored.run("restore", before))
        same_teacher = restored.start().client("/api/v1/", headers=teacher.headers)
        for key, (student, _game, held) in played.items():
            restored_data = same_teacher.get(f"{student}data.json").json()
            assert restored_data["who_did_what"].pop()["what"] == "student_data"  # That of `held`.
            assert restored_data == held, key

    for key, (student, game, held) in played.items():
        found = traces(before, game, held)
        assert found >= {"classroom_student", "games_game", "classroom_seat"}, key
        assert ("toy_tally" in found) == (key == "toy"), key
        assert teacher.post(f"{student}erase/").status_code == 204
    succeeds(site.run("backup", after))
    for key, (_student, game, held) in played.items():
        assert traces(after, game, held) == set(), key
