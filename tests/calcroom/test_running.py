"""A real server with its real worker, database and broker."""

import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from classroom.skill.focus import Shelf
from games.rules.expression import judge
from tests.support.deals import solve
from tests.support.processes import Lesson, postgresql_server, redis_server, send, wait_until

PASS = {"type": "pass"}


def stocked(server):
    return {row for (row,) in server.query("SELECT id FROM games_stockedcard")}


def test_the_embedded_worker_stocks_every_level_with_proven_cards(server):
    server.start(bare=True)
    wait_until(lambda: len(server.query("SELECT DISTINCT shelf FROM games_stockedcard")) >= 6)
    for shelf, ranks, result, solution in server.query(
        "SELECT shelf, ranks, result, solution FROM games_stockedcard"
    ):
        rules = Shelf.named(shelf).recipe.rules
        assert judge(solution, json.loads(ranks), result, rules).outcome == "correct"


def test_stalled_requests_hold_no_thread_and_chunked_ones_work(server):
    teacher = server.start().teacher()
    head = (
        b"POST /api/v1/sign-in/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    )
    for _ in range(8):
        stalled = server.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        stalled.sendall(head + b"Content-Length: 50\r\n\r\n")

    def post(*chunks):
        headers = {"Content-Type": "application/json"}
        return teacher.post("classes/", content=iter(chunks), headers=headers, timeout=10)

    assert post(b'{"name":', b'"Class 4"}').json()["name"] == "Class 4"
    assert post(*[b" " * 100_000] * 3).json()["code"] == "too_large"
    server.process.terminate()
    assert server.process.wait(10) == 0
    assert "Traceback" not in server.output


def test_tasks_run_on_redis_and_play_never_waits_for_them(server, tmp_path):
    redis, server.env["REDIS_URL"] = server.enter_context(redis_server(tmp_path))
    client, game = Lesson(server.start("--no-worker", bare=True)).sit_down()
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
