"""Only a failure of the machinery is a 503 with one line of log. A bug keeps its traceback."""

import errno
import logging
import sqlite3

import psycopg
import pytest
from django.db import connection

from classroom import access


@pytest.mark.parametrize(
    ("error", "code"),
    [
        (psycopg.errors.AdminShutdown(), "unavailable"),
        (psycopg.errors.TooManyConnections(), "unavailable"),
        (psycopg.errors.ReadOnlySqlTransaction(), "unavailable"),
        (psycopg.errors.DiskFull(), "disk_full"),
        (OSError(errno.ENOSPC, "No space left on device"), "disk_full"),
        (psycopg.errors.DeadlockDetected(), "server_error"),
        (sqlite3.OperationalError("no such table"), "server_error"),
        (FileNotFoundError(errno.ENOENT, "No such file"), "server_error"),
    ],
    ids=repr,
)
def test_an_outage_is_told_from_a_bug(as_teacher, monkeypatch, caplog, error, code):
    def fail(teacher):
        is_postgresql = isinstance(error, psycopg.Error)
        monkeypatch.setattr(connection, "Database", psycopg if is_postgresql else sqlite3)
        with connection.wrap_database_errors:
            raise error

    monkeypatch.setattr(access, "classes_of", fail)
    as_teacher.raise_request_exception = False
    response = as_teacher.get("/api/v1/classes/")
    is_bug = code == "server_error"
    assert (response.status_code, response.json()["code"]) == (500 if is_bug else 503, code)
    [record] = caplog.records
    assert ("Traceback" in logging.Formatter().format(record)) == is_bug
