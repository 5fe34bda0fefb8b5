"""Two web processes on PostgreSQL and Redis, and workers to order."""

import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import mkdtemp
from uuid import uuid4

import psycopg
from celery import Celery

from tests.support.processes import ROOT, PostgreSQL, Redis, Server, wait_until

TELLING = [sys.executable, ROOT / "tests/faults/telling_worker.py"]


class Cluster(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder, self._connected_to = folder, None

    def start(self):
        self.redis = self.enter_context(Redis(self.folder)).start()
        self.database = self.enter_context(PostgreSQL()).start().stock()
        self.near, self.far = (self.enter_context(self.machine(Server)) for _ in range(2))
        self.mend()
        self.teacher = self.near.teacher()
        return self

    def mend(self):
        """Start whatever is not running."""
        for service in (self.redis, self.database):
            if service.process.poll() is not None:
                service.start()
        for server in (self.near, self.far):
            if not server.is_running:
                server.start("--no-worker")

    def machine(self, kind):
        """With a data folder of its own, so that only the two services are shared."""
        made = kind(Path(mkdtemp(dir=self.folder)))
        made.env |= {
            "DATABASE_URL": self.database.url,
            "REDIS_URL": self.redis.url,
            "CALCROOM_SECRET_KEY": "the same on every machine",
            "PGAPPNAME": kind.__name__,
        }
        return made

    def query(self, statement, *values):
        """On one connection, since tests poll and each new one costs PostgreSQL a process."""
        if self._connected_to is not self.database.process:
            self._connection = psycopg.connect(self.database.url, autocommit=True)
            self._connected_to = self.database.process
            self.callback(self._connection.close)
        cursor = self._connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None

    def one(self, statement, *values):
        [(value,)] = self.query(statement, *values)
        return value

    @contextmanager
    def holding_up_writes(self, table):
        """Yields a function that waits until so many workers are held up."""
        waiting = """SELECT count(*) FROM pg_stat_activity
                     WHERE application_name = 'Worker' AND wait_event_type = 'Lock'"""
        with psycopg.connect(self.database.url) as database:
            database.execute(f"LOCK TABLE {table} IN EXCLUSIVE MODE")
            yield lambda count: wait_until(lambda: self.one(waiting) == count)


class Worker(Server):
    def __init__(self, folder):
        super().__init__(folder, TELLING)

    def start(self, queue=0):
        """The web processes send to queue 0. Each other is a Redis database that only tests use."""
        self.env["REDIS_URL"] = f"{self.env['REDIS_URL'].rpartition('/')[0]}/{queue}"
        if queue:
            self.env["SWEEP_SECONDS"] = "3600"  # Or a sweep might do a test's work first.
        self.process = self.launch("worker")
        return self

    @property
    def output(self):
        return (self.folder / "worker.log").read_text()

    def count(self, task):
        """How often it has run this task without an error."""
        ends = [line for line in self.output.splitlines() if line.startswith(f"ended {task} ")]
        return sum(line.endswith("SUCCESS") for line in ends)

    def settle(self):
        """Wait for the first sweep, and for the tasks that it sent."""
        wait_until(lambda: self.count("classroom.sweep"))
        self.finish(self.give("classroom.search", 0))
        return self

    def give(self, task, *arguments):
        ticket = str(uuid4())
        with (
            Celery(set_as_current=False, fixups=[]) as app,
            app.connection_for_write(self.env["REDIS_URL"]) as broker,
        ):
            app.send_task(task, arguments, task_id=ticket, connection=broker)
        return ticket

    def finish(self, ticket):
        wait_until(lambda: f"{ticket} SUCCESS" in self.output or f"{ticket} FAILURE" in self.output)
        assert f"{ticket} SUCCESS" in self.output, self.output
