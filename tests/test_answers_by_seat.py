"""The migration that writes the table of attempts afresh keeps every answer and step."""

import json
import subprocess
import sys

import pytest

from tests.support.processes import PostgreSQL, Server

MIGRATE = """
import json, django
django.setup()
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

def models_at(name):
    executor = MigrationExecutor(connection)
    apps = executor.migrate([("games", "0004_checkpoints"), ("classroom", name)]).apps
    return lambda model, app="classroom": apps.get_model(app, model).objects

old, now = models_at("0043_lti"), timezone.now()
times = [now.replace(microsecond=each) for each in (0, 1, 10, 120_000, 999_999, 0, 0, 0, 7)]
room = old("Classroom").create(name="Old")
seated, unseated = (old("Student").create(name=name, level=4) for name in ("Seated", "Unseated"))
first, second = (
    old("Game", "games").create(kind="calculae", rules_version=1, setup={}, state={}) for _ in "12"
)
for game in (first, second):
    old("Seat").create(game=game, number=1, mode="table", student=seated, classroom=room)
for number, (student, game, haste) in enumerate([
    (seated, first, 1), (seated, first, 0), (seated, first, 1), (unseated, first, 1),
    (seated, first, 2), (seated, second, 3), (seated, second, 4), (seated, second, 1),
], 1):
    last = old("Attempt").create(
        student=student, classroom=room, game=game, round=number, kind="round", outcome="wrong",
        hand=[3, "joker"], result=24, made_at=times[number - 1], haste=haste,
    )
for left, value in (("-7/2", "9"), ("3", "")):
    step = {"kind": "step", "left": left, "op": "*", "right": "8", "value": value}
    old("Evidence").create(attempt_id=last.id, correct=False, **step)

new = models_at("0045_moments")("Attempt")
new.create(seat=new.first().seat, round=9, hand=[], result=1, made_at=times[-1])
assert [each.made_at for each in new.order_by("id")] == times
columns = "id", "round", "seat__student__name", "seat__number", "is_guess", "steps", "hand"
print(json.dumps(list(new.order_by("id").values_list(*columns))))
"""


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_answers_steps_and_guesses_come_through(engine, tmp_path):
    with Server(tmp_path) as site:
        if engine == "postgresql":
            site.env["DATABASE_URL"] = site.enter_context(PostgreSQL()).start().url
        site.data.mkdir()
        env = site.env | {"DJANGO_SETTINGS_MODULE": "calcroom.settings"}
        # Any command would bring the database up to date first.
        command = [sys.executable, "-c", MIGRATE]
        said = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert said.returncode == 0, said.stderr
    ids, rounds, names, seats, guesses, steps, hands = zip(*json.loads(said.stdout), strict=True)
    assert ids == rounds == tuple(range(1, 10))
    assert [*zip(names, seats, strict=True)][2:5] == [("Seated", 1), ("Unseated", 0), ("Seated", 1)]
    assert [number for number in rounds if guesses[number - 1]] == [3, 5, 6, 7]
    assert steps == (*[""] * 7, "step -7/2 * 8 9#1\nstep 3 * 8 #2", "")
    assert hands[0] == [3, "joker"]
