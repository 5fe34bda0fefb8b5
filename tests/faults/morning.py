"""A class that comes from an LMS to do Flip and a Daily Deal, and to spend the cards.

When the fault comes, Otter has done all three, and the LMS has yet to say that it has their scores.
Wren is one request from the end of each, and Vole is about to begin.
"""

import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from uuid import UUID, uuid4

import httpx

from classroom.rewards.catalogue import ITEMS
from classroom.services.daily import MOST_CARDS_A_MINUTE
from tests.faults.linked_lms import launch, lms_of
from tests.support.flip import right_value
from tests.support.lms import learner
from tests.support.processes import send, wait_until

ITEM = ITEMS["rainbow"]
MINUTES, DEALS, QUESTIONS = 3, 5, 10
OWED = "SELECT count(*) FROM classroom_lmsscore WHERE due_at IS NOT NULL"


class Child:
    """Answers rightly, and remembers each request that was acknowledged."""

    def __init__(self, client, user):
        self.client, self.user, self.answered, self.acknowledged = client, user, 0, []

    def all_but_the_end_of(self, game_id):
        """Gives the request that ends this game of Flip."""
        game = self.client.get(f"games/{game_id}/").raise_for_status().json()
        while True:
            answers = [
                {"number": each["number"], "value": right_value(each), "ms": 1500}
                for each in game["questions"][:5]
            ]
            self.answered += len(answers)
            move = {"type": "recall", "answers": answers}
            request = partial(send, self.client, game, move, str(uuid4()))
            if answers[-1]["number"] == game["rounds"]:
                return request
            game = self.insist(request)["game"]

    def post(self, path):
        return partial(self.client.post, path)

    def insist(self, request):
        """Until it is answered, as a board does."""
        reply = wait_until(lambda: (got := attempt(request)) and got.status_code != 503 and got)
        assert reply.is_success, reply.text
        self.acknowledged.append((request, reply.json()))
        return reply.json()


def attempt(request):
    """None if the connection fails."""
    try:
        return request()
    except httpx.TransportError:
        return None


class Morning:
    def __init__(self, server, query):
        self.lms, self.query, course = lms_of(server), query, uuid4().hex
        children = {name: f"s-{uuid4().hex}" for name in ("Otter", "Wren", "Vole")}
        self.lms.members = [learner(user, name) for name, user in children.items()]
        self.lms.scores.clear()
        self._deals_before = self._count_deals()
        self.teacher = server.client("/api/v1/")
        classroom = launch(self.lms, self.teacher, user=f"t{course}", course=course)
        self.path = f"classes/{classroom}/"
        at_noon = {"time_zone": f"Etc/GMT{datetime.now(UTC).hour - 12:+}"}  # Far from a new day.
        self.teacher.patch(self.path, json=at_noon).raise_for_status()
        routine = {"enabled": True, "days": list(range(7)), "minutes": MINUTES}
        self.teacher.patch(f"{self.path}routine/", json=routine).raise_for_status()
        wanted = {"classroom": classroom, "game": "facts", "rounds": QUESTIONS}
        drill = self.teacher.post("assignments/", json=wanted).raise_for_status().json()["id"]

        def arrive(child, link, work):
            where = {"course": course, "link": link, "custom": {"calcroom_work": work}}
            return launch(self.lms, child.client, user=child.user, **where)

        def all_but_the_ends(child):
            links = {"drill": f"drill-{UUID(drill).hex}", "daily": f"daily-{DEALS}"}
            ends = [child.all_but_the_end_of(arrive(child, *link)) for link in links.items()]
            return [(child, end) for end in (*ends, child.post(f"me/collection/{ITEM.key}/buy/"))]

        self.otter, self.wren, self.vole = (
            Child(server.client("/api/v1/"), user) for user in children.values()
        )
        otters, self.waiting = all_but_the_ends(self.otter), all_but_the_ends(self.wren)
        arrive(self.vole, "home", "")
        self.waiting.append((self.vole, self.vole.post("me/today/play/")))
        self._finish_while_the_lms_stalls(otters)

    def _finish_while_the_lms_stalls(self, requests):
        has_it, self._may_answer = threading.Event(), threading.Event()

        def keep_the_score_and_stall(request):
            self.lms.keep_score(request)
            has_it.set()
            self._may_answer.wait(60)
            return 200, {}

        self.lms.answers["/columns/drill/scores"] = keep_the_score_and_stall
        for child, request in requests:
            child.insist(request)
        assert has_it.wait(90)

    def finish(self):
        """Wren and Vole send theirs, or send them again. Every figure must be as they were told."""
        for child, request in self.waiting:
            child.insist(request)
        self._check_figures()

    def lms_answers(self):
        self.lms.answers.clear()
        self._may_answer.set()

    def minutes_pass(self):
        """As far as calling the LMS again is concerned."""
        self.query("UPDATE classroom_platform SET busy_until = NULL, retry_at = NULL")

    def ends_well(self):
        self.lms_answers()
        self.minutes_pass()
        self.finish()
        self.check_scores()

    def is_refused(self, code):
        for _child, request in self.waiting:
            reply = request()
            said = reply.status_code, reply.json().get("code"), reply.headers.get("Retry-After")
            assert said == (503, code, "2"), reply.request.url

    @contextmanager
    def requests_on_their_way(self):
        """Yields a function that waits for the first of them to be answered."""
        with ThreadPoolExecutor(len(self.waiting)) as pool:
            sent = [pool.submit(attempt, request) for _child, request in self.waiting]
            yield lambda: next(as_completed(sent))
        for (child, request), future in zip(self.waiting, sent, strict=True):
            if (reply := future.result()) and reply.is_success:
                child.acknowledged.append((request, reply.json()))

    def has_sent_every_score(self):
        return self.query(OWED) == [(0,)]

    def _count_deals(self):
        return self.query("SELECT count(*) FROM classroom_dailygame")[0][0]

    def _check_figures(self):
        children = self.otter, self.vole, self.wren
        figures = self.teacher.get(f"{self.path}accuracy/").json()["students"]
        counts = [(each["questions"], each["recalled"]) for each in figures]
        assert counts == [(each.answered, each.answered) for each in children]
        week = self.teacher.get(f"{self.path}week/").json()["students"]
        states = [set(each["days"].values()) - {"none", "off"} for each in week]
        assert states == [{"done"}, {"started"}, {"done"}]
        assert self._count_deals() == self._deals_before + len(children)
        for child in children:
            for request, reply in child.acknowledged:
                again = request().raise_for_status().json()
                assert "cards" in reply or again == reply  # A purchase gives the present total.
        for child in (self.otter, self.wren):
            won = QUESTIONS + max(child.answered - QUESTIONS, MOST_CARDS_A_MINUTE * MINUTES)
            wallet = child.client.get("me/collection/").json()
            assert (wallet["cards"], wallet["look"][ITEM.kind]) == (won - ITEM.price, ITEM.key)

    def check_scores(self):
        """One may be sent twice, but then with the same time, by which an LMS knows a repeat."""
        wait_until(self.has_sent_every_score, 30)
        parts = ("userId", "column", "scoreGiven", "scoreMaximum", "timestamp")
        distinct = {tuple(each[name] for name in parts) for each in self.lms.scores}
        assert sorted(each[:-1] for each in distinct) == sorted(
            (child.user, *score)
            for child in (self.otter, self.wren)
            for score in (("drill", QUESTIONS, QUESTIONS), ("daily", 1, DEALS))
        )
