"""A live session on a real server, driven over HTTP."""

from uuid import uuid4

from tests.support.deals import solve
from tests.support.processes import send, wait_until


class Pupil:
    def __init__(self, room, record):
        self.record, self.path = record, room.path
        self.client = room.server.student(room.classroom, record)

    def join(self):
        return self.client.post(f"{self.path}join/").raise_for_status().json()

    def place(self):
        return self.client.get(f"{self.path}me/").raise_for_status().json()

    def game(self, phase=None):
        """Their game, waiting if need be for it to reach a phase."""

        def reached():
            game = self.place()["game"]
            return game if game and phase in (None, game["phase"]) else None

        return wait_until(reached)

    def send(self, move, game=None, key=None):
        return send(self.client, game or self.game(), move, key or str(uuid4()))

    def play(self, move):
        return self.send(move).raise_for_status().json()

    def answer(self):
        """Rightly if there is a way, and else with a pass."""
        return self.play(best_move(self.game("choosing")))


def best_move(game):
    way = solve(game)
    return {"type": "answer", "expression": str(way)} if way else {"type": "pass"}


def wrong_expression(game):
    """Two of the cards, that do not make the Result."""
    a, b = sorted(card["rank"] for card in game["hand"] if card["rank"])[:2]
    return f"{a} + {b}" if a + b != game["result"] else f"{b} - {a}"


class Room:
    """A class with a session open. Nobody has joined yet."""

    def __init__(self, server, names, teacher=None, **settings):
        self.server, self.teacher = server, teacher or server.teacher()
        self.classroom = self._post("classes/", name="Class 4")
        self.class_path = f"classes/{self.classroom['id']}/"
        self.students = [self._post(f"{self.class_path}students/", name=name) for name in names]
        self.open(**settings)

    def open(self, **settings):
        self.session = self._post("sessions/", classroom=self.classroom["id"], **settings)
        self.path = f"sessions/{self.session['id']}/"

    def arrive(self, students=None):
        pupils = [Pupil(self, record) for record in students or self.students]
        for pupil in pupils:
            pupil.join()
        return pupils

    def started(self):
        pupils = self.arrive()
        self.order("start")
        return pupils

    def order(self, command):
        return self._post(f"{self.path}{command}/")

    def read(self, report):
        return self.teacher.get(f"{self.path}{report}/").raise_for_status().json()

    def figures(self):
        return self.teacher.get(f"{self.class_path}accuracy/").json()["students"]

    def _post(self, path, **body):
        return self.teacher.post(path, json=body).raise_for_status().json()
