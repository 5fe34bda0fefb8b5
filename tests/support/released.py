"""What releases stored and answered, and how today's answers are held to it."""

import csv
import json

import pytest

from api import urls  # noqa: F401 - It declares the serializers.
from api.serializers import as_json
from tests.support.processes import ROOT

RELEASED = ROOT / "tests/cases/released"

_SEATING = ("id", "assignment", "session", "place", "is_replay")
_PERSON = ("name", "is_robot", "carried")
_WORDING = ("reason", "miss", "template")


def assert_holds(now, then, path):
    """Answers may gain fields and reword a sentence, and nothing else."""
    if isinstance(then, dict):
        assert isinstance(now, dict), path
        for key, value in then.items():
            assert key in now, f"{path}.{key}"
            if key in _WORDING and isinstance(value, str):
                assert bool(now[key]) == bool(value), f"{path}.{key}"
            else:
                assert_holds(now[key], value, f"{path}.{key}")
    elif isinstance(then, list):
        assert len(now) == len(then), path
        for at, value in enumerate(then):
            assert_holds(now[at], value, f"{path}[{at}]")
    else:
        assert now == (pytest.approx(then) if isinstance(then, float) else then), path


def columns_in(download):
    """A CSV file's cells, by column, since it may gain columns."""
    columns = zip(*csv.reader(download.decode("utf-8-sig").splitlines()), strict=True)
    return {heading: cells for heading, *cells in columns}


def outcome_of(reply):
    """Flip's replies have none."""
    return getattr(reply, "outcome", None)


def as_seen(view):
    """The game as the API shows it, less who played and where, which a log does not hold."""
    game = json.loads(json.dumps(as_json(view)))
    for key in _SEATING:
        game.pop(key, None)
    for seat in game.get("seats", ()):
        for key in _PERSON:
            del seat[key]
    return game
