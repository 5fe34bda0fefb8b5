"""Celery tasks. Each is safe to run twice, or not at all."""

from contextlib import suppress

from celery import shared_task

from classroom import jobs, offload
from classroom.services import stocking, sweeping


@shared_task(name=jobs.RESTOCK)
def restock(shelf: str) -> None:
    with suppress(offload.StoppingError):
        stocking.restock(shelf)


@shared_task(name=jobs.SWEEP)
def sweep() -> None:
    sweeping.sweep()
