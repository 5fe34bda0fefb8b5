"""The throttles, on a clock that the test moves."""

from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from calcroom.middleware import limits
from classroom.accounts import sign_in_limits, throttles


def forget_everyone():
    for module in (sign_in_limits, limits):
        for value in vars(module).values():
            if isinstance(value, throttles.Timers):
                value.clear()


@contextmanager
def stopped_clock():
    clock = SimpleNamespace(now=0)
    forget_everyone()
    with patch.object(throttles, "monotonic", lambda: clock.now):
        yield clock
    forget_everyone()
