"""Simulated students who keep answering through a fault, and remember what was acknowledged."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from uuid import uuid4

import httpx

from tests.support.processes import send, wait_until
from tests.support.rooms import Room, best_move

PASS = {"type": "pass"}
PAUSE = 0.2  # Seconds between one student's requests.


class Student:
    """Sends a move again with the same key until it is answered, as a board does."""

    def __init__(self, record, client, path):
        self.id, self.client, self.path = record["id"], client, path
        self.acknowledged = []  # The game, move, key and reply of each.
        self.put_off = []  # Each 503.
        self.has_given_up = False

    def game(self):
        seen = self._insist(lambda: self.client.get(self.path)).raise_for_status().json()
        return seen.get("game", seen)

    def answer(self):
        """If the game is waiting for them."""
        game = self.game()
        if game["phase"] == "choosing" and not game["choice"]:
            move, key = best_move(game), str(uuid4())
            reply = self._insist(lambda: send(self.client, game, move, key))
            assert reply.is_success, reply.text
            self.acknowledged.append((game, move, key, reply.json()))

    def _insist(self, request):
        def answered():
            assert not self.has_given_up
            try:
                response = request()
            except httpx.TransportError:
                return None
            if response.status_code == 503:
                self.put_off.append(response)
            if response.status_code in (429, 503):
                time.sleep(PAUSE)
                return None
            return response

        return wait_until(answered)


class BusyLesson:
    """Three students at a live table and three at a drill, shared out among the servers."""

    def __init__(self, teacher, *servers):
        names = [f"Otter {letter}" for letter in "ABCDEF"]
        self.room = room = Room(servers[0], names, teacher, mode="tables", calls=False)
        wanted = {"game": "calculae", "rounds": 100, "check_questions": False}
        drill = teacher.post("assignments/", json={"classroom": room.classroom["id"], **wanted})
        self.at_table, self.at_drill = [], []
        for number, record in enumerate(room.students):
            teacher.patch(f"{room.class_path}students/{record['id']}/", json={"level": 1})
            client = servers[number % len(servers)].student(room.classroom, record)
            if number < 3:
                client.post(f"{room.path}join/").raise_for_status()
                self.at_table.append(Student(record, client, f"{room.path}me/"))
            else:
                game = client.post(f"assignments/{drill.json()['id']}/play/").json()
                self.at_drill.append(Student(record, client, f"games/{game['id']}/"))
        self.students = self.at_table + self.at_drill
        self._allowance = 0
        room.order("start")

    @contextmanager
    def playing(self):
        """Afterwards, the figures must be exactly what the students were told."""
        bell = threading.Event()

        def play(student):
            while not bell.wait(PAUSE):
                if len(student.acknowledged) < self._allowance:
                    student.answer()

        with ThreadPoolExecutor(len(self.students)) as pool:
            self._players = [pool.submit(play, student) for student in self.students]
            try:
                self.goes_on()
                yield self
                self.goes_on()
            except BaseException:
                for student in self.students:
                    student.has_given_up = True
                raise
            finally:
                bell.set()
        for player in self._players:
            player.result()
        self._finish_the_round()
        self._check_figures()
        self.room.order("end")

    def goes_on(self):
        """Wait until each has had two more answers acknowledged, and so the table a new deal."""
        wanted = {each: len(each.acknowledged) + 2 for each in self.students}
        self._allowance = max(wanted.values()) + 8  # No drill runs out while a table waits.

        def all_have():
            for player in self._players:
                assert not player.done(), player.exception()
            return all(len(each.acknowledged) >= count for each, count in wanted.items())

        wait_until(all_have)

    def _finish_the_round(self):
        most = max(len(each.acknowledged) for each in self.at_table)
        for each in self.at_table:
            if len(each.acknowledged) < most:
                each.answer()

    def _check_figures(self):
        told = {}
        for each in self.students:
            outcomes = Counter(reply["outcome"] for *_, reply in each.acknowledged)
            told[each.id] = outcomes.total(), outcomes["correct"]
            for *request, reply in each.acknowledged[:: max(1, outcomes.total() // 4)]:
                assert send(each.client, *request).json() == reply
        assert {s["id"]: (s["rounds"], s["solved"]) for s in self.room.figures()} == told
