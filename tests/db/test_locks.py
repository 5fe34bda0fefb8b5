import re
from contextlib import suppress
from itertools import product

import pytest

from db import locks
from db.locks import LockOrderError, Rank
from db.transactions import writing
from tests.support.processes import ROOT

pytestmark = pytest.mark.django_db

IN_A_CLASS = (Rank.SESSION, Rank.TABLE, Rank.GAME, Rank.BATCH)
SOURCE = ("activities", "api", "calcroom", "classroom", "db", "games")


def take(rank, name="one", shared=False):
    locks.on_names(rank, [name], shared=shared)


def is_refused(*steps):
    try:
        with writing():
            for step in steps:
                take(*step)
    except LockOrderError:
        return True
    return False


def test_in_play_each_lock_must_outrank_the_last():
    later = [rank for rank in Rank if rank > Rank.CLASS]
    for first, second in product(later, Rank):
        steps = (Rank.CLASS, "class", True), (first, "one"), (second, "other")
        assert is_refused(*steps) == (second <= first), (first, second)


def test_a_lock_that_is_held_may_be_asked_for_again():
    assert not is_refused((Rank.CLASS,), (Rank.STUDENT,), (Rank.CLASS,), (Rank.CLASS, "one", True))


def test_a_shared_lock_cannot_become_a_sole_one():
    assert is_refused((Rank.CLASS, "one", True), (Rank.CLASS, "one"))


@pytest.mark.parametrize("rank", IN_A_CLASS)
def test_what_is_in_a_class_needs_its_lock_and_has_no_order_for_its_sole_holder(rank):
    assert is_refused((rank,))
    assert not is_refused((Rank.CLASS,), (Rank.STUDENT,), (rank, "one"), (rank, "other"))


def test_locks_end_with_their_transaction_or_savepoint():
    with writing():
        with suppress(KeyError), writing():
            take(Rank.SHELF)
            raise KeyError
        take(Rank.STUDENT)
    assert not is_refused((Rank.CLASS,))
    with pytest.raises(LockOrderError, match="outside"):
        take(Rank.CLASS)


def test_no_other_module_takes_a_lock():
    taking = re.compile(r"select_for_update\(|FOR (NO KEY )?UPDATE|advisory_xact_lock")
    files = (file for package in SOURCE for file in (ROOT / package).rglob("*.py"))
    found = [file for file in files if taking.search(file.read_text("utf-8"))]
    assert found == [ROOT / "db/locks.py"]
