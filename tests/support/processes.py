"""Real servers, workers and brokers, on loopback ports."""

import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import httpx
import pytest

from tests.support import stocked

ROOT = Path(__file__).resolve().parents[2]


def wait_until(check, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not on PATH")


@contextmanager
def running(command, log, **options):
    with log.open("w") as output:
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT, **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def redis_server(folder):
    port = free_port()
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with running(command, folder / "redis.log", cwd=folder) as process:
        wait_until(lambda: _is_listening(port))
        yield process, f"redis://127.0.0.1:{port}/0"


@contextmanager
def postgresql_server():
    initdb = Path(program(*map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), "initdb"))
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # It refuses root.
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        data, log = Path(folder, "data"), Path(folder, "log")
        create = [initdb, "-D", data, "-U", "calcroom", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(create, user=user, cwd=folder, check=True, capture_output=True)
        serve = [initdb.with_name("postgres"), "-D", data, "-p", str(port), "-k", folder]
        with running([*serve, "-h", "127.0.0.1"], log, user=user, cwd=folder):
            wait_until(lambda: "ready to accept" in log.read_text())
            yield f"postgres://calcroom@127.0.0.1:{port}/postgres"


class Server(ExitStack):
    """`calcroom` commands that share a data folder. Leaving the block stops what they started."""

    def __init__(self, folder, command=(sys.executable, "-m", "calcroom")):
        super().__init__()
        self.folder, self.command, self.port = folder, list(command), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data = folder / "data"
        self.env = os.environ | {"CALCROOM_DATA": str(self.data)}
        self.env.pop("PYTHONPATH", None)

    def run(self, *arguments):
        command = [*self.command, *arguments]
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=120
        )

    def launch(self, *arguments):
        log = self.folder / f"{arguments[0]}.log"
        started = running([*self.command, *arguments], log, env=self.env, cwd=self.folder)
        return self.enter_context(started)

    def start(self, *arguments, bare=False):
        """With full shelves, unless it is to be `bare` or has data already."""
        if not (bare or self.data.exists() or "DATABASE_URL" in self.env):
            self.data.mkdir()
            shutil.copy(stocked.database(), self.data)
        self.process = self.launch("serve", "--port", str(self.port), *arguments)
        wait_until(lambda: "Ctrl-C" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.output
        assert self.client().get("/healthz").status_code == 200
        return self

    @property
    def output(self):
        return (self.folder / "serve.log").read_text()

    @property
    def welcome_link(self):
        return re.search(r"http://\S+/welcome/\S+", self.output)[0]

    def client(self, path="", **options):
        made = httpx.Client(base_url=self.url + path, trust_env=False, timeout=30, **options)
        self.callback(made.close)
        return made

    def teacher(self, username="teacher"):
        self.run("add-teacher", username)
        token = self.run("token", username).stdout.strip()
        return self.client("/api/v1/", headers={"Authorization": f"Bearer {token}"})

    def student(self, classroom, student):
        client = self.client("/api/v1/")
        given = {
            "join_code": classroom["join_code"],
            "student": student["id"],
            "pin": student["pin"],
        }
        client.post("sign-in/", json=given).raise_for_status()
        client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
        return client

    def query(self, statement):
        with closing(sqlite3.connect(self.data / "calcroom.sqlite3")) as database:
            return database.execute(statement).fetchall()


class Lesson:
    """A class with a drill, set up over HTTP."""

    def __init__(self, server, names=("Otter",), level=4, **drill):
        self.server, self.teacher = server, server.teacher()
        self.classroom = self.post("classes/", name="Class 4")
        self.path = f"classes/{self.classroom['id']}/"
        self.students = [self.post(f"{self.path}students/", name=n, level=level) for n in names]
        drill = {"game": "calculae", "rounds": 3, "check_questions": False, **drill}
        self.drill = self.post("assignments/", classroom=self.classroom["id"], **drill)

    def post(self, path, **body):
        return self.teacher.post(path, json=body).raise_for_status().json()

    def sit_down(self, number=0):
        client = self.server.student(self.classroom, self.students[number])
        return client, client.post(f"assignments/{self.drill['id']}/play/").json()

    def figures(self):
        return self.teacher.get(f"{self.path}accuracy/").json()["students"]


def send(client, game, move, key):
    body = {"round": game["round"], **move}
    return client.post(f"games/{game['id']}/moves/", json=body, headers={"Idempotency-Key": key})
