"""A real `calcroom serve` on loopback, and simulated browsers that talk to it."""

import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import sleep
from typing import Any

HOST = "127.0.0.1"


@dataclass(frozen=True, slots=True)
class Site:
    port: int
    token: str  # A teacher's.
    pid: int


@contextmanager
def serving(data: Path | None = None) -> Iterator[Site]:
    """With the embedded defaults, and an empty data folder or one whose teacher is `teacher`."""
    with tempfile.TemporaryDirectory() as folder:
        env = {k: v for k, v in os.environ.items() if k not in ("DATABASE_URL", "REDIS_URL")}
        env["CALCROOM_DATA"] = str(data or folder)
        calcroom, log = [sys.executable, "-m", "calcroom"], Path(folder, "log")
        if data is None:
            subprocess.check_output([*calcroom, "add-teacher", "teacher"], env=env)
        token = subprocess.check_output([*calcroom, "token", "teacher"], env=env, text=True)
        with log.open("w") as output:
            server = subprocess.Popen([*calcroom, "serve", "--port", "0"], env=env, stdout=output)
        try:
            while "Ctrl-C" not in log.read_text() and server.poll() is None:
                sleep(0.1)
            yield Site(
                int(re.findall(rf"{HOST}:(\d+)", log.read_text())[0]), token.strip(), server.pid
            )
        finally:
            server.terminate()
            server.wait()


class Browser:
    """Bare HTTP, since a full client would take as much of the two cores as the server does."""

    def __init__(self, site: Site, token: str = "") -> None:
        self._port = site.port
        self._headers = {"Host": HOST, **({"Authorization": f"Bearer {token}"} if token else {})}
        self._cookies: dict[str, str] = {}
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def ask(self, path: str, body: object = None, key: str = "") -> tuple[int, Any]:
        """A GET, or with a body a POST."""
        self._idle = [pair for pair in self._idle if not pair[0].at_eof()]
        reader, writer = self._idle.pop() if self._idle else await self._connect()
        writer.write(self._request(path, body, key))
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        self._cookies.update(re.findall(r"(?i)set-cookie: *(\w+)=(\w+)", head))
        content = await reader.readexactly(int(re.findall(r"(?i)content-length: (\d+)", head)[0]))
        self._idle.append((reader, writer))
        return int(head.split()[1]), json.loads(content)

    async def expect(self, path: str, body: object = None) -> Any:
        status, answer = await self.ask(path, body)
        if status >= 400:
            raise RuntimeError(f"{path} answered {status}: {answer}")
        return answer

    async def events(self, path: str) -> AsyncIterator[str]:
        reader, writer = await self._connect()
        writer.write(self._request(path, None, ""))
        while line := await reader.readline():
            if line.startswith(b"data: "):
                yield line[6:].decode().strip()

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        return await asyncio.open_connection(HOST, self._port)

    def _request(self, path: str, body: object, key: str) -> bytes:
        content = b"" if body is None else json.dumps(body).encode()
        headers = {
            **self._headers,
            "Cookie": "; ".join(map("=".join, self._cookies.items())),
            "X-CSRFToken": self._cookies.get("csrftoken", ""),
            "Idempotency-Key": key,
            "Content-Type": "application/json",
            "Content-Length": str(len(content)),
        }
        lines = [f"{'GET' if body is None else 'POST'} /api/v1/{path} HTTP/1.1"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        return "\r\n".join([*lines, "", ""]).encode() + content


async def enrol(site: Site, size: int) -> tuple[Browser, str, list[Browser]]:
    """A teacher, their new class's id, and its students, signed in."""
    teacher, students = Browser(site, site.token), []
    classroom = await teacher.expect("classes/", {"name": "Simulated"})
    for number in range(size):
        made = await teacher.expect(f"classes/{classroom['id']}/students/", {"name": f"S{number}"})
        students.append(Browser(site))
        card = {"join_code": classroom["join_code"], "student": made["id"], "pin": made["pin"]}
        await students[-1].expect("sign-in/", card)
    return teacher, classroom["id"], students
