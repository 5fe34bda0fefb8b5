"""Answers a second from 30 busy simulated students: Kolibri, Calculae and Flip, in turn.

    python3 -m venv ../kolibri && ../kolibri/bin/pip install kolibri==0.19.5
    python -m benchmarks.kolibri ../kolibri [--keep FOLDER] [--earlier CHECKOUT]

Both servers have their default settings and listen on loopback. Kolibri's calls home and its
search for other devices are turned off. The machine's speed drifts, so they take turns.
With --earlier, Calculae is also played on another commit's server.
"""

import asyncio
import json
import os
import socket
import subprocess
import tempfile
from argparse import ArgumentParser
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from typing import Any, Final
from uuid import uuid4

from benchmarks.browser import Browser
from benchmarks.flippers import check_the_questions, flip, flipping
from benchmarks.lessons import CLASS_SIZE, check_the_figures, play, seated
from benchmarks.site import HOST, Site, serving

TURNS: Final = 5
REQUESTS: Final = 10  # From each student, in each turn.


@contextmanager
def kolibri(venv: Path) -> Iterator[tuple[Site, dict[str, Any]]]:
    with tempfile.TemporaryDirectory() as home, socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
        probe.close()
        Path(home, "options.ini").write_text(
            f"[Deployment]\nHTTP_PORT = {port}\nLISTEN_ADDRESS = {HOST}\n"
            "DISABLE_PING = True\nZEROCONF_ENABLED = False\n"
        )
        env = {"PATH": os.environ["PATH"], "HOME": home, "KOLIBRI_HOME": home, "LANG": "C.UTF-8"}
        quiet: dict[str, Any] = {"env": env, "stderr": subprocess.DEVNULL}
        subprocess.check_output([venv / "bin/kolibri", "manage", "migrate"], **quiet)
        script = Path(__file__).with_name("kolibri_class.py")
        made = subprocess.check_output([venv / "bin/python", "-I", script], **quiet)
        command = [str(venv / "bin/kolibri"), "start", "--foreground"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, **quiet) as server:
            try:
                site = Site(port, "", server.pid, env)
                sleep(2)
                site.settle()
                yield site, json.loads(made.splitlines()[-1])
            finally:
                server.terminate()


class Learner:
    def __init__(self, site: Site) -> None:
        self._browser, self._path = Browser(site), "/api/logger/trackprogress/"
        self._browser.cookies["kolibri_csrftoken"] = "a" * 64  # Any will do, if the header matches.

    async def begin(self, number: int, made: dict[str, Any]) -> "Learner":
        given = {"username": f"s{number}", "password": "pw", "facility": made["facility"]}
        await self._browser.call("POST", "/api/auth/session/", given)
        exercise = {"kind": "exercise", "mastery_model": {"type": "m_of_n", "m": 5, "n": 7}}
        begun = await self._browser.call("POST", self._path, made["exercise"] | exercise)
        self._path += f"{begun['session_id']}/"
        return self

    async def answer(self, count: int) -> None:
        for _ in range(count):
            marked = {"item": uuid4().hex, "correct": 1, "complete": True, "time_spent": 2}
            sent = [marked | {"answer": {"value": 56}, "simple_answer": "56"}]
            body = {"progress_delta": 0.001, "time_spent_delta": 2, "interactions": sent}
            await self._browser.call("PUT", self._path, body)


async def compare(ours: Site, theirs: Site, made: dict[str, Any], earlier: Site | None) -> None:
    learners = [await Learner(theirs).begin(number, made) for number in range(CLASS_SIZE)]
    flippers, pupils = await flipping(ours, CLASS_SIZE), await seated(ours, CLASS_SIZE)
    runs: dict[str, tuple[Site, int, Callable[[], Awaitable[object]]]] = {
        "Kolibri": (theirs, 1, lambda: asyncio.gather(*(e.answer(REQUESTS) for e in learners))),
        "Calculae": (ours, 1, lambda: play(pupils, REQUESTS)),
        "Flip, in fives": (ours, 5, lambda: flip(flippers, REQUESTS)),
    }
    if earlier:
        others = await seated(earlier, CLASS_SIZE)
        runs["Calculae, earlier"] = earlier, 1, lambda: play(others, REQUESTS)
    rates: dict[str, list[float]] = {name: [] for name in runs}
    for _turn in range(TURNS):
        for name, (site, at_once, run) in runs.items():
            began = perf_counter()
            await run()
            rates[name].append(CLASS_SIZE * REQUESTS * at_once / (perf_counter() - began))
            await asyncio.to_thread(site.settle)
    await check_the_figures(pupils)
    await check_the_questions(flippers)
    for name, each in rates.items():
        times = median(each) / median(rates["Kolibri"])
        print(f"{name}: {median(each):.0f} ({min(each):.0f} to {max(each):.0f}), {times:.1f} times")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("venv", type=Path, help="where Kolibri is installed")
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--earlier", type=Path)
    options = parser.parse_args()
    with ExitStack() as servers:
        theirs, made = servers.enter_context(kolibri(options.venv.resolve()))
        ours, earlier = servers.enter_context(serving(options.keep)), None
        if source := options.earlier:
            data = options.keep and Path(f"{options.keep.resolve()}-earlier")
            with chdir(source):  # `python -m` runs the code that it finds there.
                earlier = servers.enter_context(serving(data))
        asyncio.run(compare(ours, theirs, made, earlier))


if __name__ == "__main__":
    main()
