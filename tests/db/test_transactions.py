from contextlib import suppress
from itertools import product

import pytest
from django.db import connection
from django.db.transaction import atomic

from db import transactions
from db.transactions import after_writing, writing

pytestmark = pytest.mark.django_db(transaction=True)
nested = pytest.mark.parametrize(("outer", "inner"), list(product([writing, atomic], repeat=2)))


@nested
def test_it_runs_after_the_outermost_commit_with_the_next_writer_let_in(outer, inner):
    def note():
        ran.append((connection.in_atomic_block, transactions._sqlite_writer._is_owned()))

    ran = []
    with outer():
        with inner():
            after_writing(note)
        assert not ran
    assert ran == [(False, False)]


@nested
def test_what_was_rolled_back_never_runs(outer, inner):
    ran = []
    with outer():
        after_writing(lambda: ran.append("kept"))
        with suppress(KeyError), inner():
            after_writing(lambda: ran.append("undone"))
            raise KeyError
    with writing():
        pass
    assert ran == ["kept"]


def test_outside_any_transaction_it_runs_at_once():
    ran = []
    after_writing(lambda: ran.append("now"))
    assert ran == ["now"]
