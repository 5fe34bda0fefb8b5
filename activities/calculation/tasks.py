"""Celery tasks. Each is safe to run twice, or not at all."""

from contextlib import suppress

from celery import shared_task
from django.utils import timezone

from activities.calculation import deals, searches
from activities.calculation.names import RESTOCK_DEALS, SEARCH
from classroom import offload


@shared_task(name=RESTOCK_DEALS)
def restock_deals(variant: str, level: int) -> None:
    with suppress(offload.StoppingError):
        deals.restock(variant, level)


@shared_task(name=SEARCH)
def search(search: int) -> None:
    with suppress(offload.StoppingError):
        searches.run(search, timezone.now())
