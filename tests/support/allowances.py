"""The throttles, on a clock that the test moves."""

from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from calcroom import rate_limits
from classroom.services import allowances, guessing


def forget_everyone():
    for module in (guessing, rate_limits):
        for value in vars(module).values():
            if isinstance(value, allowances.Timers):
                value.clear()


@contextmanager
def stopped_clock():
    clock = SimpleNamespace(now=0)
    forget_everyone()
    with patch.object(allowances, "monotonic", lambda: clock.now):
        yield clock
    forget_everyone()
