"""Celery tasks. Each is safe to run twice, or not at all."""

from contextlib import suppress
from uuid import UUID

from celery import shared_task
from django.core.exceptions import ObjectDoesNotExist
from django.utils import timezone

from activities.calculae import stocking
from activities.calculae.tables import deals
from activities.calculation import deals as puzzle_deals
from activities.calculation import searches
from classroom import jobs, offload
from classroom.printing.families import batches
from classroom.services import skills, sweeping


@shared_task(name=jobs.RESTOCK)
def restock(shelf: str) -> None:
    with suppress(offload.StoppingError):
        stocking.restock(shelf)


@shared_task(name=jobs.DEAL_TABLE)
def deal_table(table: int) -> None:
    with suppress(offload.StoppingError, ObjectDoesNotExist):
        deals.in_a_task(table)


@shared_task(name=jobs.RESTOCK_DEALS)
def restock_deals(variant: str, level: int) -> None:
    with suppress(offload.StoppingError):
        puzzle_deals.restock(variant, level)


@shared_task(name=jobs.SEARCH)
def search(search: int) -> None:
    with suppress(offload.StoppingError):
        searches.run(search, timezone.now())


@shared_task(name=jobs.PRINT_FAMILIES)
def print_families(batch: str, has_given_way: bool = False) -> None:
    with suppress(offload.StoppingError):
        batches.advance(UUID(batch), has_given_way)


@shared_task(name=jobs.RECOUNT)
def recount(classroom: str) -> None:
    skills.recount_days(UUID(classroom))


@shared_task(name=jobs.SWEEP)
def sweep() -> None:
    sweeping.sweep()
