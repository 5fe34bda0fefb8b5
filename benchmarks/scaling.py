"""How does throughput grow with web processes? Every student here is simulated.

    python -m benchmarks.scaling DATABASE_URL REDIS_URL [--processes 1 2 4]

Give it a PostgreSQL database and a Redis that hold nothing of value, on an otherwise idle machine.
"""

import asyncio
from argparse import ArgumentParser
from time import perf_counter, process_time
from typing import Final

import psutil

from benchmarks.lessons import check_the_figures, play, seated, spread
from benchmarks.site import Site, serving

STUDENTS: Final = 60
ANSWERS: Final = 60


def _machine_seconds() -> float:
    times = psutil.cpu_times()
    return times.user + times.nice + times.system


async def measure(site: Site) -> str:
    def clocks() -> tuple[float, ...]:
        calcroom = site.cpu_seconds()
        return perf_counter(), calcroom, _machine_seconds() - calcroom - process_time()

    pupils = await seated(site, STUDENTS)
    before = clocks()
    waits = await play(pupils, ANSWERS)
    wall, calcroom, rest = (
        1000 * (b - a) / len(waits) for a, b in zip(before, clocks(), strict=True)
    )
    await check_the_figures(pupils)
    cells = (f"{1000 / wall:.0f}", f"{calcroom:.1f}", f"{rest:.1f}", f"{site.megabytes():.0f}")
    return " | ".join([*cells, spread(waits)])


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
    print("| Processes | Answers a second | Calcroom's CPU ms | The rest's CPU ms | MB | Waits |")
    for count in options.processes:
        with serving(None, CALCROOM_PROCESSES=count, **shared) as site:
            print(f"| {count} | {asyncio.run(measure(site))} |")


if __name__ == "__main__":
    main()
