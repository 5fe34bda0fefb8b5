"""Faults of a larger site: two web processes and real workers, on PostgreSQL and Redis."""

import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import psycopg
import pytest
import redis

from activities.calculation.names import SEARCH
from calcroom.celery import app
from calcroom.server.worker import HEARTBEAT
from calcroom.storage import locks
from classroom import jobs, live
from classroom.live import relay
from tests.faults import mixed_day, owed_work
from tests.faults.clients import (
    LARGE_FILE,
    MEGABYTE,
    computing_child,
    is_alive,
    memory_of,
    press_ctrl_c,
    stop_reading,
)
from tests.faults.cluster import Cluster, Worker
from tests.faults.lesson import PASS, BusyLesson
from tests.faults.morning import Morning
from tests.support.processes import Server, frozen, kill, listening, wait_until
from tests.support.rooms import Room

LOCKS_HELD = "SELECT count(*) FROM pg_locks WHERE objsubid = 1 AND mode = 'ShareLock'"
WAITING_FOR = "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = %s::regclass"


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster.start()


@pytest.fixture
def cluster(started):
    started.mend()
    yield started
    assert "Traceback" not in started.near.output + started.far.output


def lesson_on(cluster):
    return BusyLesson(cluster.teacher, cluster.near, cluster.far)


def morning_on(cluster):
    return Morning(cluster.near, cluster.query)


def two_at_a_table(cluster):
    """One on each web process."""
    room = Room(cluster.near, ["Otter", "Wren"], cluster.teacher, mode="tables", calls=False)
    near, far = room.started()
    far.client = cluster.far.student(room.classroom, far.record)
    return room, near, far


def test_health_tells_of_a_read_only_database(cluster):
    def set_read_only(value):
        with psycopg.connect(cluster.database.url, autocommit=True) as database:
            database.execute(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
            database.execute("SELECT pg_reload_conf()")

    client = cluster.near.client()
    set_read_only("on")
    try:
        health = wait_until(lambda: (got := client.get("/healthz?for=proxy")).is_error and got)
        assert (health.status_code, health.text) == (503, "The database is read-only.\n")
    finally:
        set_read_only("off")
    wait_until(lambda: client.get("/healthz").is_success)


def test_health_tells_of_no_worker_but_keeps_the_server_in_use(cluster):
    redis.from_url(cluster.redis.url).delete(HEARTBEAT)
    health = cluster.near.client().get("/healthz")
    assert (health.status_code, health.text) == (200, "No worker is running.\n")


def test_every_task_has_a_case_for_running_it_twice():
    app.loader.import_default_modules()
    assert {name for name in app.tasks if not name.startswith("celery.")} == {*owed_work.FOR_TASK}


@pytest.mark.parametrize("task", owed_work.FOR_TASK)
class TestATaskRunTwice:
    @pytest.fixture(scope="class")
    @staticmethod
    def workers(started):
        with started.machine(Worker) as one, started.machine(Worker) as other:
            yield [each.settle() for each in (one.start(queue=1), other.start(queue=2))]
            assert "Traceback" not in one.output + other.output

    @pytest.fixture(autouse=True)
    def _settled(self, workers):
        """Or a restock that an earlier test's sweep sent might do this test's work."""
        for worker in workers:
            worker.settle()

    def test_one_after_the_other(self, cluster, workers, task):
        owed = owed_work.FOR_TASK[task](cluster)
        for worker in workers:
            worker.finish(worker.give(task, *owed.arguments))
            assert owed.look() == owed.when_done

    def test_at_once(self, cluster, workers, task):
        owed = owed_work.FOR_TASK[task](cluster)
        with cluster.holding_up_writes(owed.table) as until_held_up:
            tickets = [worker.give(task, *owed.arguments) for worker in workers]
            until_held_up(2)
        for worker, ticket in zip(workers, tickets, strict=True):
            worker.finish(ticket)
        assert owed.look() == owed.when_done


class TestWithAWorker:
    @pytest.fixture(scope="class")
    @staticmethod
    def machine(started):
        with started.machine(Worker) as worker:
            yield worker.start()

    @pytest.fixture
    def worker(self, cluster, machine):
        yield (machine if machine.is_running else machine.start()).settle()
        assert "Traceback" not in machine.output

    def test_kill_9_of_a_web_process_loses_and_doubles_nothing(self, cluster, worker):
        room, near, far = two_at_a_table(cluster)
        game = far.game()
        with ThreadPoolExecutor(3) as pool:
            replies = list(pool.map(lambda _: far.send(PASS, game, "same").json(), range(3)))
        room.order("pause")  # On a busy machine, the silent player's time would run out.
        with lesson_on(cluster).playing():
            kill(cluster.far.process)
            cluster.mend()
        room.order("resume")
        assert replies == [far.send(PASS, game, "same").json()] * 3
        near.answer()
        assert [each["rounds"] for each in room.figures()] == [1, 1]
        room.order("end")

    def test_kill_9_inside_a_transaction_loses_and_doubles_nothing(self, cluster, worker):
        """A game's last move has written its answers and cards, and waits to write the score."""
        morning = morning_on(cluster)
        with cluster.holding_up_writes("classroom_lmsscore"), morning.requests_on_their_way():
            wait_until(lambda: cluster.one(WAITING_FOR, "classroom_lmsscore"))
            kill(cluster.near.process)
        cluster.mend()
        morning.ends_well()

    def test_kill_9_of_the_computing_child_loses_no_task(self, cluster, worker):
        wait_until(owed_work.search(cluster).is_done)
        child = computing_child(worker.process)
        child.suspend()
        try:
            owed = owed_work.search(cluster)
            wait_until(lambda: worker.output.splitlines()[-1].startswith("began"))
        finally:
            child.kill()
        wait_until(owed.is_done)
        assert "FAILURE" not in worker.output
        assert "The computing process died" in worker.output

    def test_after_kill_9_of_the_worker_tables_are_dealt_and_owed_work_is_done(
        self, cluster, worker
    ):
        lesson, morning = lesson_on(cluster), morning_on(cluster)
        with lesson.playing():
            child = wait_until(lambda: computing_child(worker.process))
            with cluster.holding_up_writes("classroom_familypdf") as until_held_up:
                printing = owed_work.print_families(cluster)
                until_held_up(1)
                kill(worker.process)
            lesson.goes_on()
        wait_until(lambda: not is_alive(child))
        owed = [printing, owed_work.recount(cluster), owed_work.search(cluster)]
        with redis.Redis.from_url(cluster.redis.url) as broker:
            wait_until(lambda: SEARCH in str(broker.lrange("celery", 0, -1)))
            broker.flushdb()  # So that only the database remembers.
        cluster.query("UPDATE classroom_familybatch SET claimed_until = now()")  # A minute later.
        morning.lms_answers()
        morning.minutes_pass()
        assert not any(each.is_done() for each in owed)
        assert not morning.has_sent_every_score()
        worker.start()
        wait_until(lambda: all(each.is_done() for each in owed) and morning.has_sent_every_score())
        morning.ends_well()

    @pytest.mark.parametrize("fault", ["stopped", "frozen"])
    def test_play_goes_on_without_redis_and_all_flows_again_after(self, cluster, worker, fault):
        room, near, far = two_at_a_table(cluster)
        with ExitStack() as stack, listening(far.client) as hear:
            lesson, morning = lesson_on(cluster), morning_on(cluster)
            with lesson.playing():
                if fault == "frozen":
                    stack.enter_context(frozen(cluster.redis.process))
                else:
                    kill(cluster.redis.process)
                near.answer()
                wait_until(lambda: hear() == relay.RESYNC)
                assert far.game()["seats"][near.game()["seat"]]["has_chosen"]
                owed = owed_work.print_families(cluster)
                morning.lms_answers()
                morning.finish()
            assert not any(each.put_off for each in lesson.students)
            assert "Lost Redis" in cluster.far.output
            assert not owed.is_done()
        cluster.mend()

        wait_until(owed.is_done)
        morning.minutes_pass()
        morning.check_scores()
        with redis.Redis.from_url(cluster.redis.url) as broker:
            wait_until(lambda: broker.pubsub_numsub(relay.CHANNEL)[0][1] == 2)
        with listening(far.client) as hear:
            room.order("pause")
            wait_until(lambda: hear() == live.CHANGED)
        room.order("end")

    def test_postgresql_restarted(self, cluster, worker):
        room = Room(cluster.near, ["Otter", "Wren"], cluster.teacher, last_seconds=1, calls=False)
        quick, _slow = room.started()
        lesson, morning = lesson_on(cluster), morning_on(cluster)
        with lesson.playing():
            cluster.database.stop()
            morning.lms_answers()
            morning.is_refused("unavailable")
            wait_until(lambda: all(each.put_off for each in lesson.students))
            began = time.monotonic()
            answers = [quick.client.get(f"{room.path}me/") for _ in range(10)]
            assert time.monotonic() - began < 10  # None waited for a connection.
            assert {
                (each.status_code, each.json()["code"], each.headers["Retry-After"])
                for each in answers
            } == {(503, "unavailable", "2")}
            page = quick.client.get(f"{cluster.near.url}/")
            assert (page.status_code, "cannot reach its database" in page.text) == (503, True)
            health = cluster.near.client().get("/healthz")
            assert (health.status_code, health.text) == (503, "The database is not answering.\n")
            worker.give(jobs.SWEEP)
            wait_until(lambda: "The database is not answering" in worker.output)
            assert "The database is not answering" in cluster.near.output
            cluster.database.start()

        assert cluster.near.client().get("/healthz").is_success
        morning.ends_well()
        wait_until(owed_work.print_families(cluster).is_done)
        quick.answer()
        wait_until(lambda: quick.game()["round"] == 2)  # By the clock.
        wait_until(lambda: cluster.one(LOCKS_HELD) == 3)  # A restore is kept out again.
        room.order("end")

    def test_a_worker_stops_if_a_restore_began_while_its_lock_was_lost(self, cluster, worker):
        for server in (cluster.near, cluster.far):
            press_ctrl_c(server.process)
        with psycopg.connect(cluster.database.url, autocommit=True) as restore:
            with frozen(worker.process):
                restore.execute(
                    """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                       WHERE application_name = 'Worker'"""
                )
                restore.execute(f"SELECT pg_advisory_lock({locks._USE})")
            worker.process.wait(30)
        assert "Stopping, because a restore began" in worker.output


def test_an_event_missed_in_a_short_loss_of_redis_is_made_up_for(cluster):
    room, near, far = two_at_a_table(cluster)
    with redis.Redis.from_url(cluster.redis.url) as broker:
        wait_until(lambda: broker.pubsub_numsub(relay.CHANNEL)[0][1] == 2)
        with listening(far.client) as hear:
            broker.execute_command("ACL SETUSER default -publish")  # The listeners notice nothing.
            near.answer()
            wait_until(broker.acl_log)
            broker.execute_command("ACL SETUSER default +publish")
            assert hear() == relay.RESYNC
    room.order("end")


def test_a_stream_that_nobody_reads_neither_grows_nor_holds_up_others(cluster):
    _, near, far = two_at_a_table(cluster)
    stop_reading(cluster.far, "/api/v1/me/events/", far.client)
    topics = [live.student(far.record["id"])]
    with redis.Redis.from_url(cluster.redis.url) as broker:
        wait_until(lambda: broker.pubsub_numsub(relay.CHANNEL)[0][1] == 2)
        with listening(far.client) as hear:
            before = memory_of(cluster.far)
            for number in range(600):  # A long day's events are smaller, but as many bytes.
                event = f"{number} {'.' * 50_000}"
                broker.publish(relay.CHANNEL, json.dumps(["elsewhere", topics, event]))
                wait_until(lambda: hear() == event)  # noqa: B023
            assert memory_of(cluster.far) - before < 10 * MEGABYTE
            near.answer()
            assert hear().startswith("chose")


@pytest.mark.parametrize("seed", mixed_day.SEEDS)
def test_a_mixed_day_counts_each_answer_once_in_the_right_class(cluster, seed):
    """It comes after the tests with workers, which would have to refill the shelves."""
    mixed_day.MixedDay(seed, cluster.teacher, cluster.near, cluster.far).run().check(cluster.query)
    assert "deadlock" not in (cluster.database.folder / "log").read_text()


def test_ctrl_c_with_redis_frozen_the_worker_busy_and_a_request_stuck(cluster):
    room, near, _ = two_at_a_table(cluster)
    cluster.query("DELETE FROM games_stockedcard")
    with cluster.machine(Server) as server, ExitStack() as stack:
        client = server.start().student(room.classroom, near.record)
        wait_until(lambda: computing_child(server.process))
        hear = stack.enter_context(listening(client))
        stop_reading(server, LARGE_FILE)
        stop_reading(server, "/api/v1/me/events/", client)
        stack.enter_context(frozen(cluster.redis.process))
        stack.enter_context(cluster.holding_up_writes("games_game"))
        near.client = client
        with suppress(httpx.TimeoutException):
            client.timeout = 1
            near.answer()
        press_ctrl_c(server.process)
        wait_until(lambda: hear() is None)
        assert "Stopped without waiting" in server.output
        assert "Traceback" not in server.output


def test_wrong_pins_and_codes_are_counted_across_processes_and_a_restart(cluster):
    room = Room(cluster.near, [f"Otter {number}" for number in range(16)], cluster.teacher)
    code, servers = room.classroom["join_code"], [cluster.near, cluster.far]

    def guess(number, code=code, pin="x"):
        given = {"join_code": code, "student": room.students[number % 16]["id"], "pin": pin}
        client = servers[number % 2].client(headers={"X-Forwarded-For": "192.0.2.7"})
        return client.post("/api/v1/sign-in/", json=given).status_code

    with ThreadPoolExecutor(8) as pool:
        assert Counter(pool.map(guess, range(64))) == {400: 45, 429: 19}
    kill(cluster.far.process)
    cluster.mend()
    assert {guess(number, pin=room.students[number]["pin"]) for number in range(16)} == {429}
    began = time.monotonic()
    judged = [guess(number, code="AAAAAA") for number in range(80)].count(400)
    assert 50 <= judged <= 51 + (time.monotonic() - began) / 5
