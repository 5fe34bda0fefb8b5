import pytest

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
