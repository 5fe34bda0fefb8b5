"""Faults of `calcroom serve` as it comes: one process, SQLite and the embedded worker."""

import resource
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import pytest

from tests.faults import mixed_day
from tests.faults.clients import LARGE_FILE, MEGABYTE, memory_of, press_ctrl_c, stop_reading
from tests.faults.lesson import PASS, BusyLesson
from tests.faults.morning import Morning
from tests.support.processes import Server, kill, listening, wait_until
from tests.support.rooms import Room


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("laptop")) as server:
        # Under a limit on file size, Python would leave cut-off bytecode for later runs to read.
        server.env["PYTHONDONTWRITEBYTECODE"] = "1"
        yield server.start(), server.teacher()


@pytest.fixture
def server(laptop):
    server = laptop[0]
    yield server if server.process.poll() is None else server.start()
    assert "Traceback" not in server.output


@pytest.fixture
def teacher(laptop):
    return laptop[1]


def test_kill_9_in_mid_lesson_loses_and_doubles_nothing(server, teacher):
    lesson, morning = BusyLesson(teacher, server), Morning(server, server.query)
    with lesson.playing():
        with morning.requests_on_their_way() as until_one_is_answered:
            until_one_is_answered()
            kill(server.process)
        morning.lms_answers()
        morning.minutes_pass()
        server.start()
        wait_until(morning.has_sent_every_score, 30)  # Though no child has asked for anything.
    morning.ends_well()
    assert server.query("PRAGMA integrity_check") == [("ok",)]


def test_a_round_that_is_half_answered_outlives_kill_9(server, teacher):
    room = Room(server, ["Otter", "Wren"], teacher, mode="tables", last_seconds=30)
    one, two = room.started()
    game = one.game()
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(lambda _: one.send(PASS, game, "same").json(), range(3)))
    before = two.game()
    kill(server.process)
    server.start()
    assert two.game() == before
    assert replies == [one.send(PASS, game, "same").json()] * 3
    two.answer()
    assert [each["rounds"] for each in room.figures()] == [1, 1]


@contextmanager
def disk_full(server):
    """No file may be written past its first 4 KB, which leaves room for the log."""
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux has prlimit")
def test_a_full_disk_is_named_and_play_resumes_when_there_is_room(server, teacher):
    lesson = BusyLesson(teacher, server)
    student, room = lesson.at_drill[0], lesson.room
    whole = server.client().get(LARGE_FILE).content
    morning = Morning(server, server.query)
    with lesson.playing(), disk_full(server):
        morning.lms_answers()
        morning.is_refused("disk_full")
        refusal = wait_until(lambda: student.put_off)[0]
        assert (refusal.json()["code"], refusal.headers["Retry-After"]) == ("disk_full", "2")
        assert student.game()["round"] == len(student.acknowledged) + 1
        assert teacher.post("classes/", json={"name": "Lost"}).json()["code"] == "disk_full"
        assert len(room.figures()) == 6
        assert server.client().get(LARGE_FILE).content == whole

        browser, child = server.client(), room.students[0]
        pin_page = f"/join/{room.classroom['join_code']}/{child['id']}/"
        browser.get(pin_page)
        form = {"pin": child["pin"], "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        page = browser.post(pin_page, data=form)
        assert (page.status_code, "disk is full" in page.text) == (503, True)
    morning.ends_well()
    assert "The disk is full" in server.output
    assert f"The data folder is {server.data}" in server.output
    assert server.query("SELECT id FROM classroom_classroom WHERE name = 'Lost'") == []
    assert server.query("PRAGMA integrity_check") == [("ok",)]


def test_downloads_that_nobody_reads_hold_no_thread_and_little_memory(server, teacher):
    whole = server.client().get(LARGE_FILE).content
    assert len(whole) > MEGABYTE
    before = memory_of(server)
    stalled = [stop_reading(server, LARGE_FILE) for _ in range(24)]
    assert teacher.get("classes/").is_success
    assert memory_of(server) - before < len(stalled) * len(whole) / 3

    received = bytearray()
    while not received.endswith(whole[-100:]):
        received += stalled[0].recv(MEGABYTE) or pytest.fail("cut off")
    assert received.endswith(whole)


def test_ctrl_c_ends_open_streams_and_unread_downloads(server, teacher):
    pupils = Room(server, ["Otter", "Wren"], teacher, mode="tables").started()
    with ExitStack() as streams:
        ears = [streams.enter_context(listening(each.client)) for each in pupils * 8]
        stop_reading(server, LARGE_FILE)
        press_ctrl_c(server.process)
        for hear in ears:
            wait_until(lambda: hear() is None)  # noqa: B023
    assert "without waiting" not in server.output


def test_after_ctrl_c_the_database_file_alone_holds_every_answer(server, teacher, tmp_path):
    answers = "SELECT count(*) FROM classroom_attempt"
    # As a thread's would be, this connection is still open when the server ends.
    with closing(sqlite3.connect(server.data / "calcroom.sqlite3")) as other:
        Room(server, ["Otter"], teacher, mode="tables").started()[0].answer()
        given = other.execute(answers).fetchall()
        press_ctrl_c(server.process)
        copy = shutil.copy(server.data / "calcroom.sqlite3", tmp_path)
        with closing(sqlite3.connect(copy)) as alone:
            assert alone.execute(answers).fetchall() == given


@pytest.mark.parametrize("seed", mixed_day.SEEDS)
def test_a_mixed_day_counts_each_answer_once_in_the_right_class(server, seed):
    mixed_day.MixedDay(seed, server.teacher(), server).run().check(server.query)
