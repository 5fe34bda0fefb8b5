"""A whole school signs in within a minute, and does its Daily Deal. Every child is simulated.

    python -m benchmarks.nine_o_clock [--children N] [--cached] [--keep FOLDER]

Each has played their first deal, untimed and redated, and is then given the profile of a simulated
child with 12 weeks of practice. They make the requests that a browser does: each page with its
scripts, styles and drawings, from an empty cache; home's event stream; a fact every 3 seconds, sent
in fives; and then a round every 15. With `--cached`, their devices opened home and Flip yesterday.
"""

import asyncio
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Awaitable
from contextlib import aclosing
from datetime import timedelta
from itertools import chain
from pathlib import Path
from time import perf_counter
from typing import Any, Final, TypeVar

from django.utils import timezone

from benchmarks.browser import Browser
from benchmarks.flippers import Flipper, check_the_questions
from benchmarks.lessons import CLASS_SIZE, Class, Pupil, check_the_figures, rng, spread
from benchmarks.site import Site, serving

_T = TypeVar("_T")

ARRIVING: Final = 60  # These four are in seconds.
A_LOOK: Final = 2  # At a page, before the next tap.
A_FACT: Final = 3
A_ROUND: Final = 15
FEWEST_IN_HAND: Final = 4  # Questions, as in the board's outbox.js.
FILES: Final = "All of a page's files"
_EVERY_DAY: Final = {"days": list(range(7))}
WEEKS: Final = 12


class Child:
    def __init__(self, site: Site, classroom: Class, card: dict[str, str]) -> None:
        self._card, self._browser, self._class = card, Browser(site), classroom
        self.flipper, self.pupil = (
            Flipper(classroom, self._browser),
            Pupil(classroom, self._browser),
        )
        self.waits: dict[str, list[float]] = defaultdict(list)

    async def be_placed(self) -> None:
        given = {"join_code": self._class.code, "student": self._card["id"], **self._card}
        await self._browser.expect("sign-in/", given)
        self.flipper.game = await self._browser.expect("me/today/play/", {})
        while not self.flipper.game["finished"]:
            await self.flipper.send(5)
        self._browser.hang_up()

    async def cache_files(self) -> None:
        for path in ("/", f"/play/{self.flipper.game['id']}/"):
            await self._browser.visit(path)
        self._browser.hang_up()
        self._browser.let_a_day_pass()

    async def come_to_school(self) -> None:
        await asyncio.sleep(rng.uniform(0, ARRIVING))
        await self._sign_in()
        async with aclosing(self._browser.events("me/events/")) as events:
            await self._timed("Pages", anext(events))
            await self._ask("me/session/")
            await asyncio.sleep(A_LOOK)
        board = await self._open("Pages", "/today/", {})
        while True:
            game = await self._ask(f"games/{board.split('/')[2]}/")
            await (self._flip if "questions" in game else self._play_rounds)(game)
            if (await self._ask(f"games/{game['id']}/ending/"))["onward"] == "done":
                break
            await asyncio.sleep(A_LOOK)
            game = await self._ask("me/today/play/", {})
            board = await self._open("Pages", f"/play/{game['id']}/")
        await self._open("Pages", "/today/done/")

    async def _sign_in(self) -> None:
        names = f"/join/{self._class.code}/"
        for path in (names, own := f"{names}{self._card['id']}/"):
            await self._open("Signing in", path)
            await asyncio.sleep(A_LOOK)
        await self._open("Signing in", own, {"pin": self._card["pin"]})

    async def _open(self, kind: str, path: str, form: dict[str, str] | None = None) -> str:
        """A form and the page that it leads to are timed as one, and so are a page's files."""
        path, page = await self._timed(kind, self._browser.open(path, form))
        await self._timed(FILES, self._browser.load_files(page))
        return path

    async def _ask(self, path: str, body: object = None) -> Any:
        return await self._timed("Pages", self._browser.expect(path, body))

    async def _flip(self, game: dict[str, Any]) -> None:
        self.flipper.game = game
        while not self.flipper.game["finished"]:
            in_hand = self.flipper.game["questions"]
            kept = 0 if in_hand[-1]["number"] == game["rounds"] else FEWEST_IN_HAND - 1
            count = min(5, max(1, len(in_hand) - kept))
            await asyncio.sleep(count * A_FACT * rng.uniform(0.7, 1.3))
            self.waits["Answers"].append(await self.flipper.send(count))

    async def _play_rounds(self, game: dict[str, Any]) -> None:
        self.pupil.game = game
        while not self.pupil.game["finished"]:
            await self.pupil.think()
            await asyncio.sleep(A_ROUND * rng.uniform(0.5, 1.5))
            self.waits["Answers"].append(await self.pupil.answer())

    async def _timed(self, kind: str, request: Awaitable[_T]) -> _T:
        began, answer = perf_counter(), await request
        self.waits[kind].append(perf_counter() - began)
        return answer


async def enrol(site: Site) -> list[Child]:
    classroom = await Class(site).enrol()
    await classroom.teacher.call("PATCH", f"/api/v1/classes/{classroom.id}/routine/", _EVERY_DAY)
    children = [Child(site, classroom, card) for card in classroom.cards]
    for child in children:
        await child.be_placed()
    return children


def add_a_term() -> None:
    """In a process that has Django set up, on the server's data."""
    from benchmarks import profiles
    from classroom.models import DailyGame

    yesterday = timezone.localdate() - timedelta(days=1)
    DailyGame.objects.update(day=yesterday - timedelta(days=1))
    profiles.replace_profiles(WEEKS, yesterday)


async def run(site: Site, count: int, *, is_cached: bool) -> None:
    children = [child for _ in range(count // CLASS_SIZE) for child in await enrol(site)]
    for child in children if is_cached else ():
        await child.cache_files()
    site.command("shell", "-c", "from benchmarks.nine_o_clock import add_a_term; add_a_term()")
    await asyncio.to_thread(site.settle)
    began, cpu, sizes = perf_counter(), site.cpu_seconds(), []
    morning = asyncio.gather(*(child.come_to_school() for child in children))
    while not morning.done():
        sizes.append(site.megabytes())
        await asyncio.wait([morning], timeout=2)
    await morning
    seconds = perf_counter() - began
    print(f"{seconds:.0f} s, {site.cpu_seconds() - cpu:.0f} s of CPU, {max(sizes):.0f} MB at most")
    for kind in children[0].waits:
        print(f"{kind}:", spread([wait for child in children for wait in child.waits[kind]]))
    waits = (waits for child in children for kind, waits in child.waits.items() if kind != FILES)
    print("All but the files:", spread(list(chain(*waits))))
    await check_the_questions(child.flipper for child in children)
    await check_the_figures(child.pupil for child in children)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=900)
    parser.add_argument("--cached", action="store_true")
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    with serving(options.keep) as site:
        asyncio.run(run(site, options.children, is_cached=options.cached))


if __name__ == "__main__":
    main()
