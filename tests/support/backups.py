"""Look inside a backup or a site's database, and seal an altered backup as if it were whole."""

import hashlib
import io
import json
import sqlite3
import sys
from contextlib import closing, contextmanager
from zipfile import ZIP_DEFLATED, ZipFile

from tests.support.processes import ROOT, Server

OLD_RELEASE = ROOT / "tests/cases/released/classroom-0005"
OLD_BACKUP = OLD_RELEASE / "backup.calcroom"


def members_of(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def manifest_of(path):
    return json.loads(members_of(path)["manifest.json"])


def rows_of(path):
    """By table, each row as a dictionary."""
    members = members_of(path)
    return {
        name: [
            dict(zip(table["columns"], json.loads(line), strict=True))
            for line in members[f"tables/{name}.jsonl"].splitlines()
        ]
        for name, table in json.loads(members["manifest.json"])["tables"].items()
    }


def sealed(members):
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.comment = bytes(64)
        for name, content in members.items():
            archive.writestr(name, content)
    body = packed.getvalue()[:-64]
    return body + hashlib.sha256(body).hexdigest().encode()


def succeeds(finished):
    assert finished.returncode == 0, finished.stderr
    return finished


@contextmanager
def opened(site):
    with closing(sqlite3.connect(site.data / "calcroom.sqlite3")) as database, database:
        yield database


def everything_in(site):
    with opened(site) as database:
        return list(database.iterdump())


def run_after(script, site, *arguments):
    """Run a command in a process that has first run the script."""
    script += "\nfrom calcroom.cli import main; main()"
    prepared = Server(site.folder, [sys.executable, "-c", script])
    prepared.env = site.env
    return prepared.run(*arguments)
