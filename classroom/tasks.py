"""Celery tasks. Each is safe to run twice, or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from celery import shared_task
from django.db import close_old_connections

from classroom import jobs, offload
from classroom.services import dealing, sweeping


@contextmanager
def _as_a_request() -> Iterator[None]:
    """Drop a broken database connection, and return a pooled one, as Django does for a request."""
    close_old_connections()
    try:
        with suppress(offload.StoppingError):
            yield
    finally:
        close_old_connections()


@shared_task(name=jobs.RESTOCK)
def restock(shelf: str) -> None:
    with _as_a_request():
        dealing.restock(shelf)


@shared_task(name=jobs.SWEEP)
def sweep() -> None:
    with _as_a_request():
        sweeping.sweep()
