"""A real server with its real worker, database and broker."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from classroom.skill.levels import LEVELS
from games.rules.expression import judge
from tests.support.deals import solve
from tests.support.processes import Lesson, postgresql_server, redis_server, send, wait_until

PASS = {"type": "pass"}


def stocked(server):
    return {row for (row,) in server.query("SELECT id FROM games_stockedcard")}


def test_the_embedded_worker_stocks_every_level_and_replaces_what_is_dealt(server):
    server.start()
    wait_until(lambda: len(server.query("SELECT DISTINCT shelf FROM games_stockedcard")) >= 6)
    for shelf, ranks, result, solution in server.query(
        "SELECT shelf, ranks, result, solution FROM games_stockedcard"
    ):
        rules = LEVELS[int(shelf[0])].recipe.rules
        assert judge(solution, json.loads(ranks), result, rules).outcome == "correct"

    def on_shelf():
        return {
            row for (row,) in server.query("SELECT id FROM games_stockedcard WHERE shelf = '2'")
        }

    wait_until(lambda: len(on_shelf()) > 200)
    lesson, before = Lesson(server, level=2), on_shelf()
    lesson.sit_down()
    assert len(before - on_shelf()) == 1
    wait_until(lambda: len(on_shelf()) >= len(before))


def test_tasks_run_on_redis_and_play_never_waits_for_them(server, tmp_path):
    redis, server.env["REDIS_URL"] = server.enter_context(redis_server(tmp_path))
    client, game = Lesson(server.start("--no-worker")).sit_down()
    assert send(client, game, {"type": "answer", "expression": str(solve(game))}, "1").is_success
    assert not stocked(server)

    server.launch("worker")
    wait_until(lambda: stocked(server))

    redis.send_signal(signal.SIGSTOP)
    server.callback(redis.send_signal, signal.SIGCONT)
    lesson = Lesson(server, level=1)  # A new shelf, so that a task is queued at once.
    client, game = lesson.sit_down()
    assert send(client, game, PASS, "1").is_success
    assert "Could not queue" in server.output


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_simultaneous_repeats_count_once_and_survive_a_kill(server, database):
    if database == "postgresql":
        server.env["DATABASE_URL"] = server.enter_context(postgresql_server())
    lesson = Lesson(server.start(), names=[f"Otter {letter}" for letter in "ABCDEFGH"])
    with ThreadPoolExecutor(24) as pool:
        seated = list(pool.map(lesson.sit_down, [*range(8)] * 3))
        replies = list(pool.map(lambda each: send(*each, PASS, "same").json(), seated))
    assert replies[:8] == replies[8:16] == replies[16:]
    assert {reply["outcome"] for reply in replies} == {"passed"}

    server.process.kill()
    server.process.wait()
    server.start()
    assert [student["rounds"] for student in lesson.figures()] == [1] * 8
    assert send(*seated[0], PASS, "same").json() == replies[0]
