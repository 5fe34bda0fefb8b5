"""What users stored with a release opens whole, and the API still gives what it gave.

A folder of cases/released holds a database that a release wrote, a backup of it, and that
release's answers. tests/recording/database.py adds one.
"""

import hashlib
import json
import sqlite3
from contextlib import closing
from uuid import UUID

import pytest

from classroom.models import Session
from tests.support.deals import solve
from tests.support.flip import right_value
from tests.support.processes import send
from tests.support.released import RELEASED, assert_holds, columns_in

RELEASES = sorted(dump.parent for dump in RELEASED.glob("*/database.sql"))


def unpack_database(server, release):
    server.env["CALCROOM_SECRET_KEY"] = known_of(release)["key"]
    server.data.mkdir()
    with closing(sqlite3.connect(server.data / "calcroom.sqlite3")) as database:
        database.executescript((release / "database.sql").read_text("utf-8"))


def restore_backup(server, release):
    finished = server.run("restore", release / "backup.calcroom")
    assert finished.returncode == 0, finished.stderr


def stored_settings(release, table):
    """By id, from when each setting had a column."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript((release / "database.sql").read_text("utf-8"))
        database.row_factory = sqlite3.Row
        rows = [dict(row) for row in database.execute(f"SELECT * FROM classroom_{table}")]
    names = {name for kind in Session.kinds_of_settings() for name in kind.names()}
    return {
        UUID(row["id"]): {name: row[name] for name in names & row.keys()}
        | {"tables": json.loads(row["tables"])}
        for row in rows
        if "settings" not in row
    }


def known_of(release):
    return json.loads((release / "answers.json").read_text("utf-8"))


def assert_answers_as_then(known, server, teacher, student):
    for client, answers in ((teacher, known["teacher sees"]), (student, known["student sees"])):
        for path, then in answers.items():
            assert_holds(client.get(path).json(), then, path)
    for path, digest in known.get("files", {}).items():
        assert hashlib.sha256(teacher.get(path).content).hexdigest() == digest, path
    for path, then in known.get("tables", {}).items():
        assert_holds(columns_in(teacher.get(path).content), then, path)
    for path, cookie, text in known.get("pages", ()):
        page = server.client(cookies={"sessionid": cookie}).get(path)
        assert text in page.raise_for_status().text, path


@pytest.mark.parametrize("bring_in", [unpack_database, restore_backup])
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_released_data_opens_whole(server, release, bring_in):
    known = known_of(release)
    bring_in(server, release)
    server.start().fill_shelves()
    teacher = server.client("/api/v1/", headers={"Authorization": f"Bearer {known['token']}"})
    student = server.student(known["classroom"], known["student"])
    assert_answers_as_then(known, server, teacher, student)
    assert teacher.get("school/").json() == {"name": None, "leads": []}

    for table in ("assignment", "session"):
        for key, settings in stored_settings(release, table).items():
            assert_holds(teacher.get(f"{table}s/{key}/").json(), settings, table)
    for drill in teacher.get("assignments/").json()["results"]:
        for work in teacher.get(f"assignments/{drill['id']}/students/").json()["results"]:
            scored = (work["solved"], drill["rounds"]) if work["finished_at"] else (None, None)
            assert (work["score"], work["out_of"]) == scored

    games = f"classes/{known['classroom']['id']}/students/{known['student']['id']}/games/"
    replays = [
        teacher.get(f"{games}{e['id']}/").json() for e in teacher.get(games).json()["results"]
    ]
    assert sorted(len(each["rounds"] or each["turns"]) for each in replays) == known["lengths"]

    game = student.get(f"games/{known['open game']}/").json()
    reply = send(student, game, {"type": "answer", "expression": str(solve(game))}, "after")
    assert reply.json()["outcome"] == "correct"
    if "open flip" in known:
        game = student.get(f"games/{known['open flip']}/").json()
        asked = game["questions"][0]
        answer = {"number": asked["number"], "value": right_value(asked), "ms": 2000}
        reply = send(student, game, {"type": "recall", "answers": [answer]}, "after")
        assert reply.json()["game"]["score"] == game["score"] + 1
    assert "Changed: 0." in server.run("rebuild-skills").stdout
