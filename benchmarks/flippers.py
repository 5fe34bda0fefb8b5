"""Simulated children who play Flip over HTTP."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Sequence
from time import perf_counter
from typing import Any
from uuid import uuid4

from benchmarks import children
from benchmarks.browser import Browser
from benchmarks.lessons import CLASS_SIZE, Class, rng
from benchmarks.site import Site
from classroom.skill.facts import Fact


class Flipper:
    def __init__(self, classroom: Class, browser: Browser) -> None:
        self.classroom, self.browser, self.answered = classroom, browser, 0
        self.game: dict[str, Any] = {"finished": True}
        self._knows = children.up_to(rng.uniform(0.3, 0.9), rng)

    async def send(self, count: int) -> float:
        """Returns the seconds until they were acknowledged."""
        answers = [self._answer(each) for each in self.game["questions"][:count]]
        began, path = perf_counter(), f"games/{self.game['id']}/moves/"
        move = {"type": "recall", "answers": answers}
        self.game = (await self.browser.expect(path, move, uuid4().hex))["game"]
        self.answered += len(answers)
        return perf_counter() - began

    def _answer(self, asked: dict[str, Any]) -> dict[str, int]:
        left, op, right, value = (asked[name] for name in ("left", "op", "right", "value"))
        if value is None:
            answer = Fact(left, op, right).answer
        elif left is None or op in "+*":
            answer = Fact(value, "-" if op == "+" else "/", left or right).answer
        else:
            answer = Fact(left, op, value).answer
        left, right = left or answer, right or answer
        is_known = bool({Fact(left, op, right), Fact(right, op, left)} & self._knows)
        slip = rng.random() > (0.95 if is_known else 0.2)
        return {"number": asked["number"], "value": answer + slip, "ms": rng.randint(1200, 3500)}


async def flipping(site: Site, students: int) -> list[Flipper]:
    classes = [await Class(site).enrol() for _ in range(students // CLASS_SIZE)]
    return [Flipper(each, browser) for each in classes for browser in await each.sign_in()]


async def flip(flippers: Sequence[Flipper], requests: int) -> list[float]:
    """Five answers at a time with no pause, from one free game to the next. Returns every wait."""

    async def one(flipper: Flipper) -> list[float]:
        waits = []
        for _ in range(requests):
            if flipper.game["finished"]:
                flipper.game = await flipper.browser.expect("games/", {"mode": "flip"})
            waits.append(await flipper.send(5))
        return waits

    return [wait for waits in await asyncio.gather(*map(one, flippers)) for wait in waits]


async def check_the_questions(flippers: Iterable[Flipper]) -> None:
    """Every acknowledged answer must be in the teacher's download, once."""
    acknowledged: Counter[Class] = Counter()
    for each in flippers:
        acknowledged[each.classroom] += each.answered
    for classroom, count in acknowledged.items():
        path = f"/api/v1/classes/{classroom.id}/answers.csv?game=facts"
        if (rows := len((await classroom.teacher.download(path)).splitlines()) - 1) != count:
            raise RuntimeError(f"{count} answers were acknowledged, but {rows} are stored")
