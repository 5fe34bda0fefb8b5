"""A write is answered only once it is on the disk, while the next request goes on."""

import asyncio
import os
import sqlite3
import threading
from contextlib import closing
from functools import partial

import pytest
from django.db import connection

from calcroom.server.group_commit import GroupCommit
from calcroom.server.thread_pools import ThreadPools
from db.sqlite import syncing


@pytest.fixture
def run(tmp_path):
    pools = ThreadPools(take_turns=True, commits=GroupCommit(tmp_path / "data.sqlite3"))

    def run(client, job, method="POST"):
        return pools.run({"REQUEST_METHOD": method, "PATH_INFO": "/", "REMOTE_ADDR": client}, job)

    return run


def test_each_reply_follows_a_sync_that_began_after_its_work(run, monkeypatch):
    happened, all_have_worked = [], threading.Event()

    def sync_log(_file):
        happened.append("sync begins")
        assert all_have_worked.wait(5)
        happened.append("sync ends")

    def work(client):
        happened.append(f"work {client}")
        if client == "9":
            all_have_worked.set()

    async def request(client):
        await run(client, partial(work, client))
        happened.append(f"reply {client}")

    async def send_all():
        await asyncio.gather(*map(request, "0123456789"))

    monkeypatch.setattr(syncing, "sync_log", sync_log)
    asyncio.run(send_all())
    for client in "0123456789":
        begun = happened.index("sync begins", happened.index(f"work {client}"))
        assert happened.index("sync ends", begun) < happened.index(f"reply {client}")
    assert happened.count("sync begins") < 5


def test_a_failed_sync_fails_its_write_and_no_read(run, monkeypatch):
    def sync_log(_file):
        raise OSError

    async def send_all():
        requests = run("a", list), run("b", list), run("c", list, "GET")
        return await asyncio.gather(*requests, return_exceptions=True)

    monkeypatch.setattr(syncing, "sync_log", sync_log)
    assert [type(each) for each in asyncio.run(send_all())] == [OSError, OSError, list]


def test_the_file_that_is_synced_holds_the_commit(tmp_path, monkeypatch):
    file, synced = tmp_path / "data.sqlite3", []
    monkeypatch.setattr(os, "fsync", lambda log: synced.append(log.read()))
    syncing.sync_log(file)  # With no log, everything is in the database already.
    with closing(sqlite3.connect(file)) as database:
        database.executescript("PRAGMA journal_mode=WAL; CREATE TABLE just_committed (a)")
        syncing.sync_log(file)
    assert [b"just_committed" in each for each in synced] == [True]


def test_commits_are_synced_again_afterwards(transactional_db):
    def level():
        return connection.cursor().execute("PRAGMA synchronous").fetchone()[0]

    levels = [level()]
    for _ in range(2):
        with pytest.raises(KeyError), syncing.put_off():  # noqa: PT012
            levels.append(level())
            raise KeyError
        levels.append(level())
    assert levels == [2, 1, 2, 1, 2]  # FULL and NORMAL.
