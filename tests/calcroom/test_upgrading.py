"""An upgrade says how far it has got, and carries on after being cut off."""

import re

from calcroom import upgrading
from tests.support.backups import OLD_RELEASE, run_after, succeeds
from tests.support.processes import wait_until
from tests.test_released_data import unpack_database

# The migration's tables are made, and Django is about to note that.
DIE_IN_A_MIGRATION = """
import os
from django.db.migrations.recorder import MigrationRecorder as Recorder
record = Recorder.record_applied
Recorder.record_applied = lambda *args: os._exit(9) if args[2] == "0036_audit" else record(*args)
"""
DIE_IN_THE_SECOND_PROFILE = """
import itertools, os
from classroom.skill import profile
equals, seen = profile.Profile.__eq__, itertools.count()
profile.Profile.__eq__ = lambda *args: os._exit(9) if next(seen) else equals(*args)
"""


def counts(finished, what):
    return [
        tuple(map(int, each)) for each in re.findall(rf"{what} (\d+) of (\d+)", finished.stderr)
    ]


def test_a_long_step_shows_that_it_is_still_going(monkeypatch):
    said = []
    monkeypatch.setattr(upgrading, "LONGEST_SILENCE", 0.01)
    monkeypatch.setattr(upgrading, "_say", said.append)
    with upgrading._step("saving a backup"):
        wait_until(lambda: len(said) > 2, seconds=10)
    assert said[0] == "saving a backup"
    assert all(re.fullmatch(r"saving a backup \(\d+ s so far\)", each) for each in said[1:])


def test_it_counts_its_steps_and_carries_on_with_the_first_backup(server):
    unpack_database(server, OLD_RELEASE.with_name("classroom-0014"))
    [(username,)] = server.query("SELECT username FROM classroom_teacher LIMIT 1")
    [(students,)] = server.query("SELECT COUNT(*) FROM classroom_skill")

    first = run_after(DIE_IN_A_MIGRATION, server, "token", username)
    assert first.stderr.endswith("classroom.0036_audit\n")
    reached, total = counts(first, "migration")[-1]
    assert counts(first, "migration") == [(n + 1, total) for n in range(reached)]
    backups = list((server.data / "backups").iterdir())

    second = run_after(DIE_IN_THE_SECOND_PROFILE, server, "token", username)
    assert second.returncode == 9, second.stderr
    assert counts(second, "migration")[0] == (1, total - reached + 1)
    assert counts(second, "profile")[0] == (1, students)
    assert list((server.data / "backups").iterdir()) == backups

    third = succeeds(server.run("token", username))
    assert counts(third, "profile")[-1] == (students - 1, students - 1)
    assert server.query("SELECT 1 FROM classroom_skill WHERE needs_rebuild") == []
    assert not (server.data / "upgrade_begun_at").exists()
