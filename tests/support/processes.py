"""Real servers, workers and brokers, on loopback ports."""

import os
import re
import shutil
import signal
import socket
import sqlite3
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import httpx
import pytest

from tests.support import quick, stocked

ROOT = Path(__file__).resolve().parents[2]
TRUST_NOBODY = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # Or each client reads every certificate.
# All in one process that loads no page, since starting Django is most of the time that it takes.
ADD_AND_SIGN_IN = """
import gc, os, sys, django
gc.disable()
os.environ["DJANGO_SETTINGS_MODULE"] = "calcroom.settings"
django.setup()
from django.db import connection
from django.test import Client
from calcroom import startup
from classroom.accounts import teachers
from classroom.models import Teacher
startup.bring_up_to_date()
teacher = Teacher.objects.filter(username__iexact=sys.argv[1]).first() or teachers.add(sys.argv[1])
browser = Client()
browser.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
print(teachers.new_api_token(teacher), browser.cookies["sessionid"].value)
connection.close()
gc.freeze()
"""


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
    quick.leave_out()
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not on PATH")


@contextmanager
def running(command, log, **options):
    log.unlink(missing_ok=True)  # A killed process's children may still write to the old one.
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


class Redis(ExitStack):
    """It keeps its port when started again, and none of its data."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        where = ["--bind", "127.0.0.1", "--port", str(self.port)]
        command = [program("redis-server"), *where, "--save", ""]
        started = running(command, self.folder / "redis.log", cwd=self.folder)
        self.process = self.enter_context(started)
        wait_until(lambda: _is_listening(self.port))
        return self


class PostgreSQL(ExitStack):
    """It keeps its port and its data when started again."""

    def __init__(self):
        super().__init__()
        debian = map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        self.initdb, self.port = Path(program(*debian, "initdb")), free_port()
        self.url = f"postgres://calcroom@127.0.0.1:{self.port}/postgres"
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.options = {"cwd": self.folder}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # It refuses root.
            shutil.chown(self.folder, "nobody")
            self.options["user"] = "nobody"

    def start(self):
        data, log = self.folder / "data", self.folder / "log"
        if not data.exists():
            create = [self.initdb, "-D", data, "-U", "calcroom", "-A", "trust", "-E", "UTF8"]
            subprocess.run([*create, "--no-sync"], check=True, capture_output=True, **self.options)
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", self.folder]
        serve = [self.initdb.with_name("postgres"), "-D", data, *where, "-c", "fsync=off"]
        self.process = self.enter_context(running(serve, log, **self.options))
        wait_until(lambda: "ready to accept" in log.read_text())
        return self

    def stock(self):
        """Give it the tables and full shelves, since migrating takes seconds."""
        dump = stocked.made_once("postgresql", _dump_a_stocked_database) / "dump.sql"
        self.run("psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", "--file", dump)
        return self

    def run(self, name, *arguments):
        command = [self.initdb.with_name(name), *arguments, self.url]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    def stop(self):
        """As a service manager does it, cutting every client off."""
        self.process.send_signal(signal.SIGINT)
        self.process.wait()


def _dump_a_stocked_database(folder):
    with PostgreSQL() as database, Server(folder) as site:
        site.env["DATABASE_URL"] = database.start().url
        site.run("migrate").check_returncode()
        stocked.copy_shelves(database.url)
        database.run("pg_dump", "--file", folder / "dump.sql")


@contextmanager
def redis_server(folder):
    with Redis(folder) as redis:
        yield redis.start().process, redis.url


@contextmanager
def postgresql_server():
    with PostgreSQL() as database:
        yield database.start().url


@contextmanager
def frozen(process):
    process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.send_signal(signal.SIGCONT)


def kill(process):
    process.kill()
    process.wait()


class Server(ExitStack):
    """`calcroom` commands that share a data folder. Leaving the block stops what they started."""

    sign_in_script = ADD_AND_SIGN_IN

    def __init__(self, folder, command=(sys.executable, "-m", "calcroom")):
        quick.leave_out()
        super().__init__()
        self.folder, self.command, self.port = folder, list(command), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data = folder / "data"
        self.env = os.environ | {"CALCROOM_DATA": str(self.data)}
        self.env["CALCROOM_AUTOMATIC_BACKUPS"] = "false"  # Each would cost a start of Django.
        self.env.pop("PYTHONPATH", None)
        self.process = None
        self._teachers = {}

    @property
    def is_running(self):
        return self.process is not None and self.process.poll() is None

    def run(self, *arguments):
        command = [*self.command, *arguments]
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=120
        )

    def launch(self, *arguments):
        log = self.folder / f"{arguments[0]}.log"
        started = running([*self.command, *arguments], log, env=self.env, cwd=self.folder)
        return self.enter_context(started)

    def stock(self):
        """Give it a ready database, since migrating a new one takes seconds."""
        self.data.mkdir()
        shutil.copy(stocked.database(), self.data)

    def fill_shelves(self):
        """Of a migrated database, or its worker would search for cards all through the test."""
        if url := self.env.get("DATABASE_URL"):
            stocked.copy_shelves(url)
        else:
            insert = f"INSERT INTO games_stockedcard ({stocked.CARD_COLUMNS}) VALUES (?,?,?,?,?,?)"
            cards = stocked.cards()
            with self._connected() as database, database:
                database.executemany(insert, cards)
        return self

    def use_postgresql(self):
        """Give it a ready database on a PostgreSQL server of its own."""
        self.env["DATABASE_URL"] = self.enter_context(PostgreSQL()).start().stock().url

    def start(self, *arguments, bare=False):
        """With full shelves, unless it is to be `bare` or has data already."""
        if not (bare or self.data.exists() or "DATABASE_URL" in self.env):
            self.stock()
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
        options.setdefault("verify", TRUST_NOBODY)
        made = httpx.Client(base_url=self.url + path, trust_env=False, timeout=30, **options)
        self.callback(made.close)
        return made

    def teacher(self, username="teacher"):
        token, _cookie = self.credentials(username)
        return self.client("/api/v1/", headers={"Authorization": f"Bearer {token}"})

    def credentials(self, username):
        """The API token and session cookie of a teacher, who is added on the first call."""
        if username not in self._teachers:
            script = [sys.executable, "-c", self.sign_in_script, username]
            said = subprocess.check_output(script, env=self.env, cwd=self.folder, text=True)
            self._teachers[username] = said.split()[-2:]
        return self._teachers[username]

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
        with self._connected() as database, database:
            return database.execute(statement).fetchall()

    @contextmanager
    def rolled_back(self):
        """Afterwards its database is as it was before, even if it is still running."""
        teachers = self._teachers.copy()
        with closing(sqlite3.connect(":memory:")) as saved:
            with self._connected() as database:
                database.backup(saved)
            yield
            with self._connected() as database:
                saved.backup(database)
        self._teachers = teachers

    def _connected(self):
        return closing(sqlite3.connect(self.data / "calcroom.sqlite3"))


class Lesson:
    """A class with a drill, set up over HTTP."""

    def __init__(self, server, names=("Otter",), level=4, teacher=None, **drill):
        self.server, self.teacher = server, teacher or server.teacher()
        self.classroom = self.post("classes/", name="Class 4")
        self.path = f"classes/{self.classroom['id']}/"
        self.students = [self.post(f"{self.path}students/", name=n, level=level) for n in names]
        drill = {"game": "calculae", "rounds": 3, "check_questions": False, **drill}
        self.drill = self.post("assignments/", classroom=self.classroom["id"], **drill)

    def post(self, path, **body):
        return self.teacher.post(path, json=body).raise_for_status().json()

    def race(self):
        """Against a new class, in a contest that counts today."""
        rival = self.post("classes/", name="Hippopotamus Class")["id"]
        self.post(f"classes/{rival}/students/", name="Wren")
        for path in (self.path, f"classes/{rival}/"):
            self.teacher.patch(f"{path}routine/", json={"days": list(range(7))}).raise_for_status()
        monday = self.teacher.get(f"{self.path}week/").json()["monday"]
        self.post(f"{self.path}contests/", rival=rival, monday=monday)

    def sit_down(self, number=0):
        client = self.server.student(self.classroom, self.students[number])
        return client, client.post(f"assignments/{self.drill['id']}/play/").json()

    def figures(self):
        return self.teacher.get(f"{self.path}accuracy/").json()["students"]


@contextmanager
def listening(client, path="me/events/"):
    """Yields a function that gives the stream's next event, or None at its end."""
    with client.stream("GET", path, headers={"Accept": "text/event-stream"}) as response:
        events = (line.removeprefix("data: ") for line in response.iter_lines() if line)
        assert next(events) == "hello"
        yield lambda: next(events, None)


def send(client, game, move, key):
    body = {"round": game["round"], **move} if "round" in game else move
    return client.post(f"games/{game['id']}/moves/", json=body, headers={"Idempotency-Key": key})
