from datetime import timedelta
from importlib import import_module

import pytest
from django.db.migrations.loader import MigrationLoader

from classroom.models import Seat, Work
from classroom.services import assignments, play
from tests.api.test_puzzles import Solver
from tests.support.clients import Player


@pytest.fixture
def played(classroom, assignment, as_student, deals):
    """A finished drill, three finished puzzles, and work that is only begun."""
    deals += [([3, 8, 1, 1, 1], 24)] * 5
    player = Player(as_student, assignment)
    player.answer("3 * 8")
    player.play({"type": "hint"})
    player.answer("3 * 8")
    player.answer("3 + 8")
    player.play({"type": "pass"})
    player.answer("8 * 3")

    puzzles = assignments.assign(classroom, game="calculation", variant="seven", puzzle_level=1)
    Solver.of(as_student, puzzles).win()
    helped = Solver.of(as_student, puzzles)
    helped.do("hint")
    helped.win()
    Solver.of(as_student, puzzles).do("give_up")

    deals.append(([3, 8, 1, 1, 1], 24))
    Player(as_student, assignments.assign(classroom)).answer("3 * 8")


def scores():
    return list(Work.objects.order_by("id").values_list("score", "out_of"))


def test_a_score_counts_what_was_done_with_no_help_and_the_migration_agrees(played):
    assert scores() == [(2, 5), (1, 3), (None, None)]

    Work.objects.update(score=None, out_of=None)
    then = MigrationLoader(None).project_state(("classroom", "0016_work_scores")).apps
    migration = import_module("classroom.migrations.0016_work_scores")
    migration.score(then, None)
    assert scores() == [(2, 5), (1, 3), (None, None)]


def test_the_first_ending_stands(assignment):
    work = assignment.work.get()
    seat, now = play.start(work), assignment.created_at + timedelta(hours=1)
    free = Seat(student=work.student, classroom=assignment.classroom)  # No piece of work.
    play.finish(free, 5, 5, now)
    assert scores() == [(None, None)]
    play.finish(seat, 3, 5, now)
    play.finish(seat, 5, 5, now + timedelta(hours=1))
    assert (scores(), assignment.work.get().finished_at) == ([(3, 5)], now)
