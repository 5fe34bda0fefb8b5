"""How does throughput grow with web processes? Every student here is simulated.

    python -m benchmarks.scaling DATABASE_URL REDIS_URL [--processes 1 2 4]

Give it a PostgreSQL database and a Redis that hold nothing of value, on an otherwise idle machine.
"""

import asyncio
from argparse import ArgumentParser
from collections.abc import Awaitable
from time import perf_counter, process_time
from typing import Final

import psutil

from benchmarks.flippers import check_the_questions, flip, flipping
from benchmarks.lessons import check_the_figures, play, seated, spread
from benchmarks.site import Site, serving

STUDENTS: Final = 60
REQUESTS: Final = 30  # From each.


def _machine_seconds() -> float:
    times = psutil.cpu_times()
    return times.user + times.nice + times.system


async def measure(site: Site, playing: Awaitable[list[float]], at_once: int) -> str:
    def clocks() -> tuple[float, ...]:
        calcroom = site.cpu_seconds()
        return perf_counter(), calcroom, _machine_seconds() - calcroom - process_time()

    before, waits = clocks(), await playing
    wall, calcroom, rest = (
        1000 * (b - a) / (len(waits) * at_once) for a, b in zip(before, clocks(), strict=True)
    )
    cells = (f"{1000 / wall:.0f}", f"{calcroom:.1f}", f"{rest:.1f}", f"{site.megabytes():.0f}")
    return " | ".join([*cells, spread(waits)])


async def run(site: Site, processes: str) -> None:
    pupils, flippers = await seated(site, STUDENTS), await flipping(site, STUDENTS)
    print(f"| Calculae | {processes} | {await measure(site, play(pupils, REQUESTS), 1)} |")
    await asyncio.to_thread(site.settle)
    print(f"| Flip, in fives | {processes} | {await measure(site, flip(flippers, REQUESTS), 5)} |")
    await check_the_figures(pupils)
    await check_the_questions(flippers)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("database")
    parser.add_argument("redis")
    parser.add_argument("--processes", nargs="+", default=["1", "2", "4"])
    options = parser.parse_args()
    shared = {"DATABASE_URL": options.database, "REDIS_URL": options.redis}
    shared["CALCROOM_SECRET_KEY"] = (
        "a key for simulated students, in a database that is of no value"
    )
    print("| Game | Processes | Answers a second | Our CPU ms | The rest's CPU ms | MB | Waits |")
    for count in options.processes:
        with serving(None, CALCROOM_PROCESSES=count, **shared) as site:
            asyncio.run(run(site, count))


if __name__ == "__main__":
    main()
