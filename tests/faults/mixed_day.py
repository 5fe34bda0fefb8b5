"""Simulated students play while teachers move, remove and erase them, and carry classes forward.

A seed fixes what each thread chooses, but not how the threads interleave. To try more seeds:
MIXED_SEEDS=50 pytest -n0 -k mixed_day tests/faults
"""

import os
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from uuid import UUID, uuid4

from tests.support.rooms import wrong_expression
from tests.support.stored import moves_in

SEEDS = range(int(os.environ.get("MIXED_SEEDS", "1")))
CHILDREN, TEACHERS, CLASSES = 6, 3, 3
CHANGES = [
    "move",
    "move",
    "open session",
    "open session",
    "remove",
    "erase",
    "erase class",
    "carry",
]
TURNS_APART = 15  # Then every teacher acts at once. Not timed, so a slow machine has the same mix.
# It goes on until this much has been acknowledged.
ENOUGH = dict.fromkeys(CHANGES, 2) | {"move": 3, "drill": 10, "puzzle": 5, "classic": 5, "table": 3}
PATIENCE = 300  # Seconds.

SEATS = "SELECT game_id, number, student_id, classroom_id FROM classroom_seat"
ANSWERS = """SELECT game_id, round, kind, student_id, classroom_id FROM classroom_attempt
             JOIN classroom_seat seat ON seat.id = seat_id"""


class RefusedError(Exception):
    """Someone else got there first."""


@dataclass
class Child:
    id: str
    pin: str
    classroom: str | None  # None once they have gone.
    been_in: set  # Nobody goes back, so what became of an answer does not depend on timing.
    went_to: dict = field(default_factory=dict)  # From each class. None if they were removed.
    is_erased: bool = False
    has_lost_classic: bool = False  # A refused start may have made a game, in an unknown class.
    class_of_game: dict = field(default_factory=dict)
    acknowledged: list = field(default_factory=list)  # The game, round, kind and key of each.


class MixedDay:
    def __init__(self, seed, teacher, *servers):
        self.seed, self.teacher, self.servers = seed, teacher, servers
        self.codes, self.drills, self.carried, self.sessions, self.erased = {}, {}, {}, {}, set()
        self.children, self.done, self.faults = [], Counter(), []
        self.all_sessions, self.turns = [], 0
        self.notes, self.bell = threading.RLock(), threading.Event()

    def run(self):
        for _ in range(CLASSES):
            self._note_class(self.call(self.teacher, "POST", "classes/", name="Class"))
        actors = [self._be_a_child] * CHILDREN + [self._be_a_teacher] * TEACHERS
        deadline = time.monotonic() + PATIENCE
        with ThreadPoolExecutor(len(actors)) as pool:
            running = [pool.submit(be, Random(f"{self.seed} {n}")) for n, be in enumerate(actors)]
            while Counter(ENOUGH) - self.done and time.monotonic() < deadline:
                if self.faults or any(each.done() for each in running):
                    break
                time.sleep(0.05)
            self.bell.set()
        for each in running:
            each.result()
        assert not self.faults
        assert not Counter(ENOUGH) - self.done
        for session in self.all_sessions:
            with suppress(RefusedError):  # Its class has been erased.
                self.call(self.teacher, "POST", f"sessions/{session}/end/")
        return self

    def check(self, query):
        """What is stored, and what teachers are told, is exactly what was acknowledged."""
        moves, answers, rounds = [], [], Counter()
        for child in self.children:
            for game, round, kind, key in child.acknowledged:
                if place := self._counts_in(child, child.class_of_game[game]):
                    moves.append((key, child.id, place))
                    answers += [(game, round, kind, child.id, place)] if kind else []
                    rounds[place, child.id] += kind == "round"
        ours = {child.id for child in self.children}

        def stored(statement):
            rows = (tuple(map(_plain, row)) for row in query(statement))
            return sorted(row for row in rows if row[-2] in ours)

        seated = {row[:2]: row[2:] for row in stored(SEATS)}
        keyed = ((key, seated.get((game, seat))) for game, seat, key in moves_in(query) if key)
        assert sorted((key, *who) for key, who in keyed if who) == sorted(moves)
        assert stored(ANSWERS) == sorted(answers)
        told = Counter()
        for place in self.codes.keys() - self.erased:
            for each in self.call(self.teacher, "GET", f"classes/{place}/accuracy/")["students"]:
                told[place, each["id"]] = each["rounds"]
        assert +told == +rounds
        assert query("SELECT count(*) FROM classroom_erasure") == [(0,)]
        assert query("SELECT count(*) FROM classroom_student WHERE name = ''") == [(0,)]
        assert not self.faults

    def call(self, client, method, path, key=None, **body):
        headers = {"Idempotency-Key": key} if key else {}
        response = client.request(
            method, path, json=body or None, headers=headers, timeout=PATIENCE
        )
        if response.status_code >= 500:
            self.faults.append(f"{response.status_code} from {method} {path}")
        if not response.is_success:
            raise RefusedError(response.status_code)
        return response.json() if response.content else None

    def _counts_in(self, child, place):
        while place in child.went_to:
            place = child.went_to[place]
        return None if child.is_erased or place in self.erased else place

    def _note_class(self, made):
        kinds = [{"check_questions": False, "rounds": 50}]
        kinds.append({"game": "calculation", "variant": "seven", "puzzle_level": 0, "rounds": 10})
        drills = [
            self.call(self.teacher, "POST", "assignments/", classroom=made["id"], **each)["id"]
            for each in kinds
        ]
        with self.notes:
            self.codes[made["id"]], self.drills[made["id"]] = made["join_code"], drills

    def _running(self):
        with self.notes:
            return [each for each in self.codes if each not in {*self.erased, *self.carried}]

    def _class_of(self, child):
        with self.notes:
            while child.classroom in self.carried:
                child.classroom = self.carried[child.classroom]
            return None if child.is_erased or child.classroom in self.erased else child.classroom

    def _be_a_child(self, rng):
        client = rng.choice(self.servers).client("/api/v1/")
        child = signed_in = None
        while not self.bell.wait(0.03):
            self.turns += 1
            with suppress(RefusedError):
                if not (child and (place := self._class_of(child))):
                    child, signed_in = self._arrive(rng), None
                elif place != signed_in:
                    signed_in = place  # One try, since a wrong one counts as a guess.
                    given = {"join_code": self.codes.get(place), "student": child.id}
                    client.cookies.clear()
                    real = self.call(client, "POST", "sign-in/", pin=child.pin, **given)
                    client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
                    is_in = real["classroom"]  # A class's code goes forward with it.
                elif client.cookies.get("sessionid"):
                    self._play(client, child, is_in, rng)

    def _arrive(self, rng):
        if not (running := self._running()):
            raise RefusedError
        place = rng.choice(running)
        made = self.call(self.teacher, "POST", f"classes/{place}/students/", name="Otter", level=1)
        child = Child(made["id"], made["pin"], place, {place})
        self.children.append(child)
        return child

    def _play(self, client, child, place, rng):
        session = self.sessions.get(place)
        way = rng.choice(["drill", "puzzle", "classic", *["table"] * (6 if session else 0)])
        if way == "table":
            game = self.call(client, "POST", f"sessions/{session}/join/")["game"]
            if not game and rng.random() < 0.5:  # The teacher sees them come, and starts.
                self.call(self.teacher, "POST", f"sessions/{session}/start/")
                game = self.call(client, "GET", f"sessions/{session}/me/")["game"]
        elif way in ("drill", "puzzle") and place in self.drills:
            drill = self.drills[place][way == "puzzle"]
            game = self.call(client, "POST", f"assignments/{drill}/play/")
        elif way == "classic" and not child.has_lost_classic:
            child.has_lost_classic = True
            game = self.call(client, "POST", "games/", mode="classic")
            child.has_lost_classic = False
        else:
            return
        for _ in range(rng.randint(1, 3) if game else 0):
            child.class_of_game.setdefault(game["id"], place)
            kind, move = _next_move(game, rng)
            key = str(uuid4())
            game = self.call(client, "POST", f"games/{game['id']}/moves/", key, **move)["game"]
            child.acknowledged.append((game["id"], move.get("round"), kind, key))
            with self.notes:
                self.done[way] += 1

    def _be_a_teacher(self, rng):
        changes = cycle(rng.sample(CHANGES, len(CHANGES)))
        while self._let_children_play(TURNS_APART - self.turns % TURNS_APART):
            here = [(each, place) for each in self.children[:] if (place := self._class_of(each))]
            with suppress(RefusedError):
                if len(self._running()) < CLASSES:
                    self._note_class(self.call(self.teacher, "POST", "classes/", name="Class"))
                elif here:
                    (child, place), change = rng.choice(here), next(changes)
                    if all(self.done[each] >= ENOUGH[each] for each in CHANGES):
                        change = "open session"  # Leave the tables in peace, so that the day ends.
                        if place in self.sessions and rng.random() < 0.8:
                            continue
                    self._change(change, child, place, rng)
                    with self.notes:
                        self.done[change] += 1

    def _let_children_play(self, turns):
        """False once the day has ended."""
        until = self.turns + turns
        while self.turns < until and not self.bell.wait(0.01):
            pass
        return not self.bell.is_set()

    def _change(self, change, child, place, rng):
        path = f"classes/{place}/students/{child.id}/"
        if change == "move":
            self._move(child, place, path, rng)
        elif change == "remove":
            self.call(self.teacher, "DELETE", path)
            child.went_to[place] = child.classroom = None
        elif change == "erase":
            self.call(self.teacher, "POST", f"{path}erase/")
            child.is_erased = True
        elif change == "erase class":
            self.call(self.teacher, "DELETE", f"classes/{place}/")
            with self.notes:
                self.erased.add(place)
        elif change == "carry":
            new = self.call(self.teacher, "POST", f"classes/{place}/carry-forward/", name="Next")
            with self.notes:
                self.carried[place], self.codes[new["id"]] = new["id"], new["join_code"]
                for each in self.children:
                    each.been_in |= {new["id"]} if place in each.been_in else set()
            self._note_class(new)
        else:
            wanted = {"classroom": place, "mode": "tables", "calls": False}
            session = self.call(self.teacher, "POST", "sessions/", **wanted)["id"]
            self.all_sessions.append(session)
            self.sessions[place] = session

    def _move(self, child, place, path, rng):
        with self.notes:
            if not (new := [each for each in self._running() if each not in child.been_in]):
                raise RefusedError
            child.been_in.add(to := rng.choice(new))
        if session := self.sessions.pop(place, None):
            self.call(self.teacher, "POST", f"sessions/{session}/end/")
        try:
            self.call(self.teacher, "POST", f"{path}move/", classroom=to)
        except RefusedError:
            if self.teacher.get(path).status_code == 404:  # Perhaps moved, and erased on arriving.
                child.went_to.setdefault(place, None)
            raise
        child.went_to[place] = child.classroom = to


def _next_move(game, rng):
    """With the kind of attempt that it should leave."""
    if game["kind"] == "calculation":
        return None, {"type": "give_up", "turn": game["turn"]}
    last = game["last_round"]
    if game["mode"] == "drill" and last and rng.random() < 0.3:
        wrong = wrong_expression({"hand": last["hand"], "result": last["result"]})
        return "retry", {"type": "retry", "round": last["round"], "expression": wrong}
    if game["phase"] != "choosing" or not game["hand"] or game["choice"]:
        raise RefusedError
    return "round", {"type": "answer", "round": game["round"], "expression": wrong_expression(game)}


def _plain(value):
    """SQLite gives an id as 32 digits."""
    is_an_id = isinstance(value, UUID) or (isinstance(value, str) and len(value) == 32)
    return str(UUID(str(value))) if is_an_id else value
