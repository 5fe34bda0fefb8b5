"""Turn a failure of the disk or the database into one line."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import Error


@contextmanager
def explained(opening: str) -> Iterator[None]:
    try:
        yield
    except (OSError, Error) as problem:
        raise CommandError(f"{opening}: {_first_cause(problem)}.") from None


def _first_cause(problem: BaseException) -> str:
    # Clearing up after a full disk tends to fail too, with a message that says less.
    while isinstance(problem.__context__, OSError | Error):
        problem = problem.__context__
    text = problem.strerror if isinstance(problem, OSError) else None
    return (text or str(problem)).partition("\n")[0].rstrip(".")
