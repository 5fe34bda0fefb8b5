"""Can one client slow a class? Simulated students answer while it does each costly thing.

    python -m benchmarks.room [SCENE ...] [--keep FOLDER]

The server has a copy of a year of 8 classes, which takes some minutes to make. With --keep it is
made only once. The run fails if the class's p95 reaches 150 ms in any scene.
"""

import asyncio
import os
import shutil
import sys
import tempfile
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from time import perf_counter
from typing import Final

import django

from benchmarks.lessons import CLASS_SIZE, Pupil, check_the_figures, rng, seated, spread
from benchmarks.reports import make_year
from benchmarks.site import Site, serving

# All but the first and the last are functions of `benchmarks.costly`.
SCENES: Final = (
    *("quiet", "old_key", "puzzles", "bodies", "spreadsheets", "home", "erasing", "tables"),
    "backup",
)
SECONDS: Final = 25  # Of a scene. An act that has begun by then is waited for.
GAP: Final = 4  # Seconds between one student's answers.
AIM: Final = 0.15
BACKUP_PATIENCE: Final = 150
CLASSES, WEEKS = 8, 40
NO_BACKUPS: Final = {"CALCROOM_AUTOMATIC_BACKUPS": "false"}

# The costly client has a process of its own, so that its work is not timed as the class's.
_client: tuple[asyncio.Runner, Callable[[], Awaitable[object]], int]


def set_up_django(folder: Path) -> None:
    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ.pop(name, None)
    os.environ["CALCROOM_DATA"] = str(folder)
    os.environ["DJANGO_SETTINGS_MODULE"] = "calcroom.settings"
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"  # Its few queries may block its own loop.
    django.setup()


def beside(folder: Path) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, get_context("spawn"), set_up_django, (folder,))


def prepare(scene: str, site: Site) -> None:
    global _client
    runner, make = asyncio.Runner(), getattr(import_module("benchmarks.costly"), scene)
    act = runner.run(make(site))
    _client = runner, act.once, act.at_once


def act_without_pause() -> str:
    runner, once, at_once = _client
    answers, until = Counter[object](), perf_counter() + SECONDS

    async def repeat() -> None:
        while perf_counter() < until:
            answers.update([await once()])

    async def all_at_once() -> None:
        await asyncio.gather(*(repeat() for _ in range(at_once)))

    runner.run(all_at_once())
    return ", ".join(f"{count} × {answer}" for answer, count in answers.most_common())


async def a_backup(folder: Path) -> str:
    began = perf_counter()
    while not any(folder.glob("backups/daily-*.calcroom")):
        if perf_counter() - began > BACKUP_PATIENCE:
            raise RuntimeError("The server made no backup.")
        await asyncio.sleep(0.2)
    return f"done in {perf_counter() - began:.0f} s"


async def measure(scene: str, site: Site, pupils: list[Pupil], costly: Awaitable[str]) -> bool:
    """Print the scene's row, and say whether it met the aim."""
    task, waits, sizes = asyncio.ensure_future(costly), list[float](), [site.megabytes()]

    async def keep_answering(pupil: Pupil) -> None:
        """Timed from when each answer was due, or a long stall would count as only one."""
        due = perf_counter() + rng.uniform(0, GAP)
        while due < ended_at:
            await asyncio.sleep(due - perf_counter())
            if due < ended_at:
                await pupil.answer()
                waits.append(perf_counter() - due)
                await pupil.think()
            due += GAP

    ended_at = float("inf")
    playing = asyncio.gather(*map(keep_answering, pupils))
    while not task.done():
        await asyncio.wait([task], timeout=0.25)
        sizes.append(await asyncio.to_thread(site.megabytes))
    ended_at = perf_counter()
    await playing
    cells = scene, len(waits), spread(waits), f"{sizes[0]:.0f} to {max(sizes):.0f}", task.result()
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    return sorted(waits)[len(waits) * 95 // 100] < AIM


async def run(scenes: list[str], folder: Path) -> bool:
    loop, met = asyncio.get_running_loop(), []
    with serving(folder, **NO_BACKUPS) as site:
        pupils = await seated(site, CLASS_SIZE)
        print("| Scene | Answers | The class's waits | Server's MB | The costly client got |")
        if "quiet" in scenes:
            met.append(await measure("quiet", site, pupils, asyncio.sleep(SECONDS, "")))
        for scene in (each for each in SCENES[1:-1] if each in scenes):
            with beside(folder) as client:
                await loop.run_in_executor(client, prepare, scene, site)
                acting = loop.run_in_executor(client, act_without_pause)
                met.append(await measure(scene, site, pupils, acting))
        await check_the_figures(pupils)
    if "backup" in scenes:
        await asyncio.sleep(0.1)  # For the browsers to see that the server hung up.
        with serving(folder, site.port) as site:
            met.append(await measure("backup", site, pupils, a_backup(folder)))
            await check_the_figures(pupils)
    return all(met)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=f"of {', '.join(SCENES)}")
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    if unknown := set(options.scenes) - set(SCENES):
        parser.error(f"there is no scene called {min(unknown)}")
    with tempfile.TemporaryDirectory() as scratch:
        kept, copy = options.keep or Path(scratch, "year"), Path(scratch, "copy")
        with beside(kept) as maker:
            maker.submit(make_year, CLASSES, WEEKS).result()
        shutil.copytree(kept, copy, ignore=shutil.ignore_patterns("backups"))
        os.sync()  # Otherwise the class's answers would wait for the copy to reach the disk.
        print(f"{sum(each.stat().st_size for each in copy.iterdir()) / 1e9:.2f} GB")
        if not asyncio.run(run(options.scenes or list(SCENES), copy)):
            sys.exit(f"The class's p95 was not always under {1000 * AIM:.0f} ms.")


if __name__ == "__main__":
    main()
