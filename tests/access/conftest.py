from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.school import shared_school
from tests.support.throttles import stopped_clock


@pytest.fixture(autouse=True)
def clock():
    """Nothing is earned back unless a test adds to `clock.now`, however slow the machine."""
    with stopped_clock() as stopped:
        yield stopped


@pytest.fixture(scope="module")
def school(django_db_setup, django_db_blocker):
    with shared_school(django_db_blocker) as made:
        yield made


@pytest.fixture
def calendar(clock, monkeypatch):
    """The time of day stands still too, and moves with `clock.now`."""
    start = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: start + timedelta(seconds=clock.now))
