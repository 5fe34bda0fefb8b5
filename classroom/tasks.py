"""Celery tasks. Each is safe to run twice, or not at all."""

from contextlib import suppress
from uuid import UUID

from celery import shared_task
from django.utils import timezone

from classroom import jobs, offload
from classroom.printing.families import batches
from classroom.services import erasing, growth, rebuilding, sweeping, weekly


@shared_task(name=jobs.PRINT_FAMILIES)
def print_families(batch: str, has_given_way: bool = False) -> None:
    with suppress(offload.StoppingError):
        batches.advance(UUID(batch), has_given_way)


@shared_task(name=jobs.ASSIGN_WEEKLY)
def assign_weekly(classroom: str) -> None:
    weekly.assign_current(UUID(classroom))


@shared_task(name=jobs.RECOUNT)
def recount(classroom: str) -> None:
    rebuilding.recount_days(UUID(classroom))


@shared_task(name=jobs.NOTE_GROWTH)
def note_growth() -> None:
    with suppress(offload.StoppingError):
        growth.note_due(timezone.now(), growth.BATCH)
        growth.sweep(timezone.now())


@shared_task(name=jobs.ERASE)
def erase() -> None:
    erasing.resume()


@shared_task(name=jobs.CALL_LMS)
def call_lms(platform: str) -> None:
    from classroom.lti import delivery  # It is slow to load, and most sites have no LMS.

    delivery.start(UUID(platform))


@shared_task(name=jobs.SWEEP)
def sweep() -> None:
    sweeping.sweep()
