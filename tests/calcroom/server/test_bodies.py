"""How a real server reads a request's body, and when it will not."""

import json
import socket
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse

import pytest

from tests.faults.clients import MEGABYTE, memory_of
from tests.support.processes import Lesson, Server, wait_until

pytestmark = pytest.mark.slow

IMPORTS, CLASSES, SIGN_IN = "/api/v1/imports/", "/api/v1/classes/", "/api/v1/sign-in/"
LARGEST, CHUNKED = 7 * MEGABYTE, "Transfer-Encoding: chunked"
H2C = ("Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AAMAAABk")


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("bodies")) as server:
        yield Lesson(server.start())
        assert server.output.endswith("Press Ctrl-C to stop.\n")


@pytest.fixture(scope="module")
def people(lesson):
    """The header that each signs with."""
    student, _game = lesson.sit_down()
    return {
        "stranger": "Cookie: sessionid=madeup",
        "student": f"Cookie: sessionid={student.cookies['sessionid']}",
        "teacher": f"Authorization: {lesson.teacher.headers['Authorization']}",
    }


def head(path, *headers):
    lines = [f"POST {path} HTTP/1.1", "Host: localhost", "Content-Type: application/json", *headers]
    return "\r\n".join([*lines, "", ""]).encode()


def chunk(data):
    return b"%x\r\n%s\r\n" % (len(data), data)


@contextmanager
def connected(lesson):
    with socket.create_connection(("127.0.0.1", lesson.server.port), timeout=10) as client:
        yield client


def reply_to(client):
    with HTTPResponse(client) as reply:
        reply.begin()
        return reply.status, json.loads(reply.read())


@pytest.mark.parametrize(
    ("person", "path", "length", "status", "code"),
    [
        ("stranger", IMPORTS, LARGEST, 401, "not_authenticated"),
        ("stranger", SIGN_IN, 16 * 1024 + 1, 401, "not_authenticated"),
        ("student", IMPORTS, LARGEST, 403, "permission_denied"),
        ("teacher", IMPORTS, LARGEST + 1, 413, "too_large"),
    ],
)
@pytest.mark.parametrize("sends", ["nothing", "everything", "chunks"])
def test_a_refusal_needs_no_body_and_reaches_one_who_sends_it_anyway(
    lesson, people, person, path, length, status, code, sends
):
    framing = CHUNKED if sends == "chunks" else f"Content-Length: {length}"
    body = {"nothing": b"", "everything": bytes(length), "chunks": chunk(bytes(length))}[sends]
    with connected(lesson) as client:
        client.sendall(head(path, people[person], framing, "Connection: close") + body)
        got, answer = reply_to(client)
    assert (got, answer["code"]) == (status, code)


@pytest.mark.parametrize("is_chunked", [False, True])
@pytest.mark.parametrize(
    ("person", "path", "length", "count"),
    [
        ("stranger", IMPORTS, LARGEST, 10),
        ("teacher", IMPORTS, LARGEST, 10),
        ("student", CLASSES, 250_000, 300),
    ],
)
def test_unfinished_bodies_hold_little_memory_and_stop_nobody_else(
    lesson, people, person, path, length, count, is_chunked
):
    framing = CHUNKED if is_chunked else f"Content-Length: {length}"
    nearly_all = chunk(bytes(length - 1)) if is_chunked else bytes(length - 1)
    before = memory_of(lesson.server)
    with ExitStack() as clients:
        for _ in range(count):
            client = clients.enter_context(connected(lesson))
            client.sendall(head(path, people[person], framing) + nearly_all)
        assert reply_to(client)[0] == (401 if person == "stranger" else 429)
        assert memory_of(lesson.server) - before < 45 * MEGABYTE
        assert lesson.post("classes/", name="Small")["name"] == "Small"
    wait_until(lambda: makes_a_class(lesson, padded_to=200_000), 10)


def makes_a_class(lesson, padded_to):
    body, headers = b'{"name": "Large"}'.ljust(padded_to), {"Content-Type": "application/json"}
    replies = [
        lesson.teacher.post("classes/", content=each, headers=headers)
        for each in (body, iter([body[:10], body[10:]]))
    ]
    return all(each.status_code == 201 for each in replies)


def test_a_teacher_who_asks_first_is_told_to_go_on(lesson, people):
    body = b'{"name": "Asked"}'.ljust(100_000)
    headers = f"Content-Length: {len(body)}", "Expect: 100-continue"
    with connected(lesson) as client:
        client.sendall(head(CLASSES, people["teacher"], *headers))
        assert client.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        client.sendall(body)
        assert reply_to(client)[0] == 201


@pytest.mark.parametrize("size", [20, 100_000])
@pytest.mark.parametrize("is_chunked", [False, True])
def test_an_offer_to_upgrade_is_ignored_and_the_body_kept(lesson, people, size, is_chunked):
    body = b'{"name": "Java"}'.rjust(size)
    framing = CHUNKED if is_chunked else f"Content-Length: {size}"
    sent = chunk(body) + chunk(b"") if is_chunked else body
    start = head(CLASSES, people["teacher"], framing, *H2C)
    with connected(lesson) as client:
        client.sendall(start.replace(b"Upgrade,", b"close, Upgrade,") + sent)
        assert reply_to(client)[0] == 201
    with connected(lesson) as client:
        for pieces in ([start + sent], [start[:-20], start[-20:], sent]):
            for piece in pieces:
                client.sendall(piece)
            status, made = reply_to(client)
            assert (status, made.get("name")) == (201, "Java")
