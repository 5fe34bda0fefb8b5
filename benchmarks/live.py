"""How soon does a move reach the table's other screens? Every student here is simulated.

    python -m benchmarks.live [--classes 4] [--size 30] [--seconds 120] [--think 2 12]

Each screen does what the real one does: it hears an event, and fetches its own view unless the
event only ticks a seat. The time runs from sending a move until a table-mate holds a view that
includes it. Each class also has a console and a projector open.
"""

import asyncio
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter
from typing import Any
from uuid import uuid4

from benchmarks.browser import Browser
from benchmarks.lessons import Class, find_way
from benchmarks.site import Site, serving

IDLE_SECONDS = 8
CONSOLE_SECONDS = 1.5
rng = Random(0)


class Record:
    def __init__(self) -> None:
        self.moves: list[tuple[str, int, int, float, float]] = []  # Game, seat, version, times.
        self.views: dict[str, dict[int, list[tuple[float, int]]]] = defaultdict(
            lambda: defaultdict(list)
        )
        self.refused = 0

    def saw(self, game: dict[str, Any]) -> None:
        self.views[game["id"]][game["seat"]].append((perf_counter(), game["version"]))

    def delays(self, until: float) -> list[float]:
        """A screen that never got a move counts as waiting until the end of the run."""
        return [
            next((at for at, seen in views if seen >= version), perf_counter()) - sent
            for game, mover, version, sent, _ in self.moves
            for seat, views in self.views[game].items()
            if seat != mover and sent < until
        ]


def expression_for(hand: list[dict[str, int]], result: int, operators: str) -> str | None:
    way = find_way(hand, result, operators)
    expression = str(way[0][0]) if way else None
    for _left, op, right, _value in way:
        expression = f"({expression}{op}{right})"
    return expression


class Screen:
    def __init__(self, browser: Browser, session: str, record: Record, think: list[float]) -> None:
        self.browser, self.session, self.record, self.think = browser, session, record, think
        self.game: dict[str, Any] = {}
        self.stale, self.is_fetching, self.is_sending = asyncio.Event(), False, False

    async def listen(self) -> None:
        async for event in self.browser.events("me/events/"):
            if event != "heartbeat" and not self._absorbs(*event.split()):
                self.stale.set()

    def _absorbs(
        self, word: str, game: str = "", version: str = "0", seat: str = "0", *_: str
    ) -> bool:
        if word != "chose" or self.is_fetching or self.game.get("id") != game:
            return False
        if self.game["seat"] == int(seat):
            return self.is_sending or bool(self.game["version"] == int(version))
        if self.game["version"] == int(version) - 1:
            self.game["version"] += 1
            self.record.saw(self.game)
        return bool(self.game["version"] == int(version))

    async def refresh(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.stale.wait(), IDLE_SECONDS)
            self.stale.clear()
            self.is_fetching = True
            game = (await self.browser.expect(f"sessions/{self.session}/me/"))["game"]
            if self.game and game and game["id"] != self.game["id"]:
                self.record.saw(await self.browser.expect(f"games/{self.game['id']}/"))
            self.is_fetching = False
            if game:
                self.game = game
                self.record.saw(game)

    async def play(self) -> None:
        while True:
            await asyncio.sleep(0.25)
            if move := self._move():
                is_own_hand = "owner" not in move
                await asyncio.sleep(rng.uniform(*self.think) if is_own_hand else rng.uniform(1, 3))
                if move == self._move():
                    await self._send(move)

    def _move(self) -> dict[str, object] | None:
        game = self.game
        if game.get("phase") == "choosing" and not game["choice"]:
            way = expression_for(game["hand"], game["result"], game["operators"])
            return {"round": game["round"], "type": "answer" if way else "pass", "expression": way}
        if not (offer := game.get("offer")):
            return None
        way = expression_for(offer["hand"], game["result"], offer["operators"])
        on_offer = {"round": game["round"], "owner": offer["owner"]}
        if offer["caller"] == game["seat"]:
            return {**on_offer, "type": "answer", "expression": way}
        return {**on_offer, "type": "call" if way else "decline"} if offer["may_call"] else None

    async def _send(self, move: dict[str, object]) -> None:
        sent, path = perf_counter(), f"games/{self.game['id']}/moves/"
        self.is_sending = True
        status, reply = await self.browser.ask(path, move, uuid4().hex)
        self.is_sending = False
        if status != 200:
            self.record.refused += 1
            return
        game = reply["game"]
        self.record.moves.append((game["id"], game["seat"], game["version"], sent, perf_counter()))
        if game["id"] == self.game["id"] and game["version"] > self.game["version"]:
            self.game = game


async def keep_fetching(teacher: Browser, path: str) -> None:
    while True:
        await teacher.expect(path)
        await asyncio.sleep(CONSOLE_SECONDS)


async def run(site: Site, options: Namespace) -> None:
    await asyncio.to_thread(site.settle)
    record, jobs = Record(), []
    for _ in range(options.classes):
        classroom = await Class(site).enrol(options.size)
        teacher = classroom.teacher
        session = (await teacher.expect("sessions/", {"classroom": classroom.id}))["id"]
        for student in await classroom.sign_in():
            await student.expect(f"sessions/{session}/join/", {})
            screen = Screen(student, session, record, options.think)
            jobs += [screen.listen(), screen.refresh(), screen.play()]
        await teacher.expect(f"sessions/{session}/start/", {})
        jobs += [
            keep_fetching(teacher, f"sessions/{session}/{r}/") for r in ("console", "projector")
        ]
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*jobs), options.seconds)
    moves = len(record.moves)
    print(f"{moves} moves, {moves / options.seconds:.1f} a second; {record.refused} refused")
    print("| Time until | Count | Median ms | p95 ms | p99 ms | Worst ms |")
    for title, times in (
        ("A table-mate's screen has the move", record.delays(until=perf_counter() - 2)),
        ("The mover has their answer", [done - sent for *_, sent, done in record.moves]),
    ):
        cuts = quantiles(times, n=100)
        cells = " | ".join(f"{1000 * t:.0f}" for t in (cuts[49], cuts[94], cuts[98], max(times)))
        print(f"| {title} | {len(times)} | {cells} |")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, default=4)
    parser.add_argument("--size", type=int, default=30, help="students in each class")
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--think", type=float, nargs=2, default=[2, 12], help="seconds on a hand")
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    with serving(options.keep) as site:
        asyncio.run(run(site, options))


if __name__ == "__main__":
    main()
