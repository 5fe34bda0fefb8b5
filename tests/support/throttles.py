"""The throttles, on a clock that the test moves."""

from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from calcroom.middleware import limits
from classroom.accounts import throttles


def forget_everyone():
    """As a new process would. Wrong PINs and codes are in the database, and stay."""
    for value in vars(limits).values():
        if isinstance(value, throttles.Allowance):
            value.clear()


@contextmanager
def stopped_clock():
    clock = SimpleNamespace(now=0)
    forget_everyone()
    with patch.object(throttles, "monotonic", lambda: clock.now):
        yield clock
    forget_everyone()
