"""A write is answered only once it is on the disk, while the next request goes on."""

import asyncio
import errno
import os
import sqlite3
import threading
from contextlib import closing
from functools import partial
from unittest.mock import Mock

import httpx
import pytest
from django.db import connection

from calcroom.server import buffering
from calcroom.server.group_commit import GroupCommit
from calcroom.server.thread_pools import ResolvedHandler, ThreadPools
from db.sqlite import syncing
from db.sqlite.syncing import SyncError

NORMAL, FULL = 1, 2


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data.sqlite3"


@pytest.fixture
def database(file):
    with closing(sqlite3.connect(file)) as opened:
        opened.executescript("PRAGMA journal_mode=WAL; CREATE TABLE just_committed (a)")
        yield opened


@pytest.fixture
def pools(file):
    return ThreadPools(take_turns=True, commits=GroupCommit(file))


@pytest.fixture
def run(pools):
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


def test_after_a_failed_sync_nothing_is_answered_until_the_log_is_written_again(
    run, file, database, monkeypatch
):
    """The system reports a failure once, and then takes the lost pages to be saved."""

    async def send(*methods):
        requests = (run(str(at), list, method) for at, method in enumerate(methods))
        return [type(each) for each in await asyncio.gather(*requests, return_exceptions=True)]

    async def send_all():
        monkeypatch.setattr(os, "fsync", Mock(side_effect=[OSError(errno.EIO, "faulty"), None]))
        database.execute("BEGIN").execute("SELECT * FROM just_committed")  # Which holds the log.
        assert await send("POST", "POST", "GET") == [SyncError, SyncError, list]
        database.execute("ROLLBACK")
        assert await send("POST") == [list]

    assert b"just_committed" not in file.read_bytes()
    asyncio.run(send_all())
    assert b"just_committed" in file.read_bytes()


def test_a_failed_sync_is_answered_as_a_faulty_disk(pools, database, db, monkeypatch):
    async def post():
        site = httpx.ASGITransport(buffering.from_wsgi(ResolvedHandler(), pools))
        async with httpx.AsyncClient(transport=site) as client:
            return await client.post("http://testserver/api/v1/games/", json={})

    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.EIO, "faulty")))
    reply = asyncio.run(post())
    assert reply.status_code == 503
    assert "disk_full" in reply.text


@pytest.mark.parametrize("is_linked", [False, True])
def test_the_file_that_is_synced_holds_the_commit(file, database, monkeypatch, is_linked):
    synced, link = [], file.with_name("link")
    link.symlink_to(file)
    monkeypatch.setattr(os, "fsync", lambda log: synced.append(log.read()))
    syncing.sync_log(link if is_linked else file)
    database.close()
    syncing.sync_log(file)  # With no log, everything is in the database already.
    assert [b"just_committed" in each for each in synced] == [True]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads a setting of SQLite.")
def test_commits_are_synced_again_afterwards(transactional_db):
    def level():
        return connection.cursor().execute("PRAGMA synchronous").fetchone()[0]

    assert [level(), syncing.without_syncing(level), level()] == [FULL, NORMAL, FULL]
    with pytest.raises(KeyError):
        syncing.without_syncing(Mock(side_effect=KeyError))
    assert [level(), syncing.without_syncing(level)] == [FULL, NORMAL]
