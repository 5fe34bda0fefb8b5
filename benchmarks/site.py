"""A real `calcroom serve` on loopback, and what it uses of the machine."""

import os
import re
import subprocess
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter, sleep
from typing import Final

import django
import psutil

HOST: Final = "127.0.0.1"
TEACHER: Final = "teacher"
IDLE: Final = 0.1  # Of a core.

_CALCROOM: Final = (sys.executable, "-m", "calcroom")
_SETTINGS: Final = ("DATABASE_URL", "REDIS_URL", "CALCROOM_URL", "CALCROOM_PROCESSES")


@dataclass(frozen=True, slots=True)
class Site:
    port: int
    token: str  # The teacher's.
    pid: int
    env: Mapping[str, str]
    seconds_to_start: float = 0

    def command(self, *arguments: str) -> str:
        return _run(self.env, *arguments).stdout.strip()

    def cpu_seconds(self) -> float:
        """Of the server and its children, the worker's among them."""
        total = 0.0
        for process in self._processes():
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:2])
        return total

    def megabytes(self) -> float:
        """Resident now. Memory that the processes share is counted for each."""
        total = 0.0
        for process in self._processes():
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss / 1e6
        return total

    def settle(self) -> None:
        """Wait for the worker to fill the shelves, which on a new server takes minutes."""
        before = -1.0
        while (now := self.cpu_seconds()) - before > 2 * IDLE:
            before = now
            sleep(2)

    def _processes(self) -> list[psutil.Process]:
        server = psutil.Process(self.pid)
        return [server, *server.children(recursive=True)]


@contextmanager
def django_on(data: Path | None) -> Iterator[Path]:
    """Sets Django up in this process, on SQLite in that folder or else an empty one."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = data or Path(scratch)
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        os.environ |= {"CALCROOM_DATA": str(folder), "DJANGO_SETTINGS_MODULE": "calcroom.settings"}
        django.setup()
        yield folder


@contextmanager
def serving(data: Path | None = None, port: int = 0, /, **settings: str) -> Iterator[Site]:
    """With the embedded defaults and an empty data folder, unless it is given others."""
    with tempfile.TemporaryDirectory() as folder:
        env = {name: value for name, value in os.environ.items() if name not in _SETTINGS}
        env |= {"CALCROOM_DATA": str(data or folder), **settings}
        _run(env, "add-teacher", TEACHER, check=False)  # Kept data has one already.
        token, log = _run(env, "token", TEACHER).stdout.strip(), Path(folder, "log")
        with log.open("w") as output:
            command = [*_CALCROOM, "serve", "--port", str(port)]
            began, server = perf_counter(), subprocess.Popen(command, env=env, stdout=output)
        try:
            while "Ctrl-C" not in log.read_text() and server.poll() is None:
                sleep(0.1)
            port = int(re.findall(rf"{HOST}:(\d+)", log.read_text())[0])
            yield Site(port, token, server.pid, env, perf_counter() - began)
        finally:
            server.terminate()
            server.wait()


def options_for_a_year(description: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=description)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--classes", type=int, default=30)
    parser.add_argument("--weeks", type=int, default=40)
    return parser


@contextmanager
def serving_a_year(make: Callable[[int, int], None], options: Namespace) -> Iterator[Site]:
    """A settled site, with Django set up here on its data. `make` takes the classes and weeks."""
    with django_on(options.keep) as folder:
        make(options.classes, options.weeks)
        with serving(folder) as site:
            size = sum(each.stat().st_size for each in folder.glob("calcroom.sqlite3*"))
            print(f"{size / 1e9:.1f} GB, and served after {site.seconds_to_start:.1f} s")
            site.settle()
            yield site


def _run(
    env: Mapping[str, str], *arguments: str, check: bool = True
) -> subprocess.CompletedProcess[str]:
    command = [*_CALCROOM, *arguments]
    return subprocess.run(command, env=env, check=check, capture_output=True, text=True)
