"""A live session on Django's in-process test server, with a clock that the test moves."""

from datetime import timedelta

from django.utils import timezone

from activities.calculae.tables import deals
from classroom.models import Table
from classroom.services import clock, roster
from games.rules.calculae.moves import Deal
from games.rules.calculae.state import NO_HAND
from tests.support.clients import API, Player, student_client, teacher_client
from tests.support.deals import hand_of

NAMES = ["Badger", "Falcon", "Gecko", "Koala", "Lynx", "Otter", "Panda", "Puffin", "Wren"]


class Guest:
    def __init__(self, live, enrolment):
        self.live, self.id, self.client = live, str(enrolment.student_id), student_client(enrolment)
        self.enrolment = enrolment

    def join(self):
        return self.client.post(f"{self.live.path}join/").json()

    @property
    def place(self):
        return self.client.get(f"{self.live.path}me/").json()

    @property
    def game(self):
        return self.place["game"]

    def send(self, key=None, **move):
        return Player(self.client, game=self.game).send(move, key)

    def play(self, **move):
        return Player(self.client, game=self.game).play(move)

    def answer(self, expression, **more):
        return self.play(type="answer", expression=str(expression), **more)


class Live:
    """Every table is dealt 3 8 2 4 12 for 24, unless `known_cards` is off."""

    def __init__(self, classroom, monkeypatch):
        self.classroom, self.teacher = classroom, teacher_client(classroom.teachers.get())
        self.monkeypatch, self.now = monkeypatch, timezone.now()
        monkeypatch.setattr(timezone, "now", lambda: self.now)

    def open(self, count, away=0, known_cards=True, start=True, **settings):
        if known_cards:
            self.monkeypatch.setattr(deals, "deal_table", known_deal)
        enrolled = roster.add_students(self.classroom, NAMES[: count + away])
        made = self.teacher.post(f"{API}sessions/", {"classroom": self.classroom.id, **settings})
        assert made.status_code == 201, made.json()
        self.id, self.path = made.json()["id"], f"{API}sessions/{made.json()['id']}/"
        guests = [Guest(self, enrolment) for enrolment in enrolled]
        for guest in guests[:count]:
            guest.join()
        if start:
            self.order("start")
        return guests

    def order(self, command, **body):
        response = self.teacher.post(f"{self.path}{command}/", body)
        assert response.status_code == 200, response.json()

    def read(self, report):
        return self.teacher.get(f"{self.path}{report}/").json()

    def row_of(self, guest):
        return next(each for each in self.read("console")["students"] if each["id"] == guest.id)

    def change(self, guest, **body):
        return self.teacher.patch(f"{self.path}students/{guest.id}/", body)

    def figures(self):
        report = self.teacher.get(f"{API}classes/{self.classroom.id}/accuracy/").json()
        return [(each["solved"], each["rounds"]) for each in report["students"]]

    def deal(self):
        for table in Table.objects.all():
            deals.in_a_task(table.id)

    def wait(self, seconds, connected=()):
        """Let time pass, with these students' screens checking in."""
        clock.save_presence(self.now)
        for _ in range(seconds):
            self.now += timedelta(seconds=1)
            for guest in connected:
                clock.note_presence(self.classroom.sessions.first().id, guest.enrolment.student_id)
            clock.tick(self.now)


def known_deal(state, wants, rng, hands):
    hand = hand_of([3, 8, 2, 4, 12], 24)
    dealt = tuple(hand if player.is_present else NO_HAND for player in state.players)
    return Deal(state.this_round, 24, dealt)
