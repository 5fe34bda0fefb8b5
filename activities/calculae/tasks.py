"""Celery tasks. Each is safe to run twice, or not at all."""

from contextlib import suppress

from celery import shared_task
from django.core.exceptions import ObjectDoesNotExist

from activities.calculae import stocking
from activities.calculae.names import DEAL_TABLE, RESTOCK
from activities.calculae.tables import deals
from classroom import offload


@shared_task(name=RESTOCK)
def restock(shelf: str) -> None:
    with suppress(offload.StoppingError):
        stocking.restock(shelf)


@shared_task(name=DEAL_TABLE)
def deal_table(table: int) -> None:
    with suppress(offload.StoppingError, ObjectDoesNotExist):
        deals.in_a_task(table)
