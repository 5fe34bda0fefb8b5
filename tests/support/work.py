"""Count what a piece of code does, since a clock would measure the machine too."""

from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from unittest.mock import patch

from django.db import connection
from django.db.backends.utils import CursorWrapper

from games.stores import calculae_games, puzzle_games


@dataclass
class Work:
    queries: int = 0
    rows: int = 0  # Read from the database.
    moves: int = 0  # Applied by an engine.
    transactions: list[int] = field(default_factory=list, compare=False)  # The queries of each.


@contextmanager
def counted():
    work, outside, blocks = Work(), len(connection.atomic_blocks), [None]

    def query(execute, *arguments):
        work.queries += 1
        block = next(iter(connection.savepoint_ids[max(outside - 1, 0) :]), None)
        if block and block != blocks[-1]:
            blocks.append(block)
            work.transactions.append(0)
        if block:
            work.transactions[-1] += 1
        return execute(*arguments)

    def fetching(name):
        def fetch(wrapper, *arguments):
            rows = getattr(wrapper.cursor, name)(*arguments)
            work.rows += len(rows)
            return rows

        return patch.object(CursorWrapper, name, fetch, create=True)

    def count_moves(store, apply):
        def counting(*arguments):
            work.moves += 1
            return apply(*arguments)

        object.__setattr__(store, "apply", counting)
        stack.callback(object.__setattr__, store, "apply", apply)

    with ExitStack() as stack, connection.execute_wrapper(query):
        stack.enter_context(fetching("fetchall"))
        stack.enter_context(fetching("fetchmany"))
        for store in (calculae_games, puzzle_games):
            count_moves(store, store.apply)
        yield work
