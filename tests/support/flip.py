"""Play Flip through the API."""

from uuid import uuid4

from classroom.skill.facts import Fact
from tests.support.clients import API


def right_value(question):
    left, op, right, value = (question[name] for name in ("left", "op", "right", "value"))
    if value is None:
        return {"+": left + right, "-": left - right, "*": left * right, "/": left // right}[op]
    if op in "+*":
        return value - (left or right) if op == "+" else value // (left or right)
    return left - value if op == "-" else left // value


def fact_asked(question):
    answer = right_value(question)
    left, right = question["left"] or answer, question["right"] or answer
    if question["op"] in "+*":
        left, right = sorted((left, right))
    return Fact(left, question["op"], right)


class Flipper:
    """`knows` says whether a fact is got right."""

    def __init__(self, client, assignment=None, game=None, knows=lambda fact: True, ms=1500):
        self.client, self.knows, self.ms, self.asked = client, knows, ms, []
        self.game = game or client.post(f"{API}assignments/{assignment.id}/play/").json()

    def answers(self, count):
        return [
            {
                "number": each["number"],
                "value": right_value(each) + (not self.knows(fact_asked(each))),
                "ms": self.ms,
            }
            for each in self.game["questions"][:count]
        ]

    def send(self, answers, key=None):
        return self.client.post(
            f"{API}games/{self.game['id']}/moves/",
            {"type": "recall", "answers": answers},
            headers={"Idempotency-Key": key or str(uuid4())},
        )

    def answer(self, count=5):
        self.asked += self.game["questions"][:count]
        response = self.send(self.answers(count))
        assert response.status_code == 200, response.json()
        self.game = response.json()["game"]
        return self

    def finish(self):
        while not self.game["finished"]:
            self.answer()
        return self
