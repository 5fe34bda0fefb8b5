"""A simulated browser. It speaks bare HTTP, since a full client would take a core to itself."""

import asyncio
import gzip
import json
import re
from collections.abc import AsyncGenerator, Mapping
from contextlib import closing
from dataclasses import dataclass
from html import unescape
from time import monotonic
from typing import Any, Final
from urllib.parse import urlencode, urljoin

from benchmarks.site import HOST, Site

_Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]

_KEPT_OPEN: Final = 25  # Seconds. The server hangs up at 30, perhaps as a request is on its way.
_NAMED: Final = re.compile(r'(?:<link [^>]*href|src)="(/[^"#]+)')
_IMPORTED: Final = re.compile(r'(?m)^(?:@?import|export|\}) [^"]*"(\.[^"]+\.(?:js|css))"')
_imports: dict[str, list[str]] = {}  # By file.


@dataclass(frozen=True, slots=True)
class _Response:
    status: int
    head: str
    body: bytes


class Browser:
    def __init__(self, site: Site, token: str = "") -> None:
        self._port = site.port
        self._headers = {"Host": HOST, **({"Authorization": f"Bearer {token}"} if token else {})}
        self.cookies: dict[str, str] = {}
        self._fresh_until: dict[str, float] = {}  # Of the files that it has.
        self._tags: dict[str, str] = {}
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []

    async def ask(self, path: str, body: object = None, key: str = "") -> tuple[int, Any]:
        """A GET from the API, or with a body a POST."""
        content = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json", "Idempotency-Key": key}
        response = await self._send(f"/api/v1/{path}", content, headers)
        return response.status, json.loads(response.body or b"null")

    async def expect(self, path: str, body: object = None, key: str = "") -> Any:
        status, answer = await self.ask(path, body, key)
        if status >= 400:
            raise RuntimeError(f"{path} answered {status}: {answer}")
        return answer

    async def call(self, method: str, path: str, body: object) -> Any:
        """By any method, to any product's API."""
        headers = {"Content-Type": "application/json"}
        response = await self._send(path, json.dumps(body).encode(), headers, method)
        if response.status >= 400:
            raise RuntimeError(f"{path} answered {response.status}")
        return json.loads(response.body)

    async def download(self, path: str) -> bytes:
        return (await self._send(path, None, {})).body

    async def status_of(self, path: str) -> int:
        return (await self._send(path, None, {})).status

    async def visit(self, path: str, form: Mapping[str, str] | None = None) -> str:
        """Open a page or send its form, with the files that it needs. Returns where it ended."""
        path, page = await self.open(path, form)
        await self.load_files(page)
        return path

    async def open(self, path: str, form: Mapping[str, str] | None = None) -> tuple[str, bytes]:
        """The page alone, and where it ended."""
        content = None if form is None else urlencode(form).encode()
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        response = await self._send(path, content, headers)
        if response.status == 302:
            return await self.open(re.findall(r"(?i)location: (\S+)", response.head)[0])
        if response.status != 200:
            raise RuntimeError(f"{path} answered {response.status}")
        return path, response.body

    async def load_files(self, page: bytes) -> None:
        """Those that it names and their imports. One that has gone stale is asked about again."""
        wanted = [unescape(each) for each in _NAMED.findall(page.decode())]
        while wanted:
            if self._fresh_until.get(file := wanted.pop(), 0) > monotonic():
                continue
            had = {"If-None-Match": self._tags[file]} if file in self._tags else {}
            response = await self._send(file, None, {"Accept-Encoding": "gzip", **had})
            if response.status not in (200, 304):
                raise RuntimeError(f"{file} answered {response.status}")
            self._fresh_until[file] = monotonic() + int(
                re.findall(r"max-age=(\d+)", response.head)[0]
            )
            if tag := re.search(r"(?i)etag: (\S+)", response.head):
                self._tags[file] = tag[1]
            if file not in _imports:
                is_zipped = "content-encoding: gzip" in response.head.lower()
                text = gzip.decompress(response.body) if is_zipped else response.body
                found = _IMPORTED.findall(text.decode(errors="replace"))
                _imports[file] = [urljoin(file, each) for each in found]
            wanted += _imports[file]

    async def events(self, path: str) -> AsyncGenerator[str, None]:
        reader, writer = await asyncio.open_connection(HOST, self._port)
        writer.write(self._request(f"/api/v1/{path}", None, {}))
        if b" 200 " not in (status := await reader.readline()):
            raise RuntimeError(f"{path} answered {status!r}")
        with closing(writer):
            while line := await reader.readline():
                if line.startswith(b"data: "):
                    yield line[6:].decode().strip()

    def let_a_day_pass(self) -> None:
        self._fresh_until = {file: at - 86_400 for file, at in self._fresh_until.items()}

    def hang_up(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    async def _connect(self) -> _Connection:
        while self._idle:
            reader, writer, since = self._idle.pop()
            if not reader.at_eof() and monotonic() - since < _KEPT_OPEN:
                return reader, writer
            writer.close()
        return await asyncio.open_connection(HOST, self._port)

    async def _send(
        self, path: str, content: bytes | None, headers: dict[str, str], method: str = "POST"
    ) -> _Response:
        reader, writer = await self._connect()
        writer.write(self._request(path, content, headers, method))
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        self.cookies.update(re.findall(r"(?i)set-cookie: *(\w+)=([^;]*)", head))
        length = re.findall(r"(?i)content-length: (\d+)", head)
        if head.split()[1] in ("204", "304"):
            length = ["0"]
        body = await (reader.readexactly(int(length[0])) if length else _chunks(reader))
        if "connection: close" in head.lower():
            writer.close()
        else:
            self._idle.append((reader, writer, monotonic()))
        return _Response(int(head.split()[1]), head, body)

    def _request(
        self, path: str, content: bytes | None, headers: dict[str, str], method: str = "POST"
    ) -> bytes:
        headers = {
            **self._headers,
            **headers,
            "Cookie": "; ".join(map("=".join, self.cookies.items())),
            "X-CSRFToken": next(
                (v for k, v in self.cookies.items() if k.endswith("csrftoken")), ""
            ),
            "Content-Length": str(len(content or b"")),
        }
        if content is None:
            del headers["Content-Length"]
        lines = [f"{'GET' if content is None else method} {path} HTTP/1.1"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        return "\r\n".join([*lines, "", ""]).encode() + (content or b"")


async def _chunks(reader: asyncio.StreamReader) -> bytes:
    body = b""
    while size := int(await reader.readline(), 16):
        body += (await reader.readexactly(size + 2))[:size]
    await reader.readline()
    return body
