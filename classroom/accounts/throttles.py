"""Counts kept in this process's memory, so that a refusal costs no write."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from time import monotonic
from typing import Final

MOST_KEYS: Final = 20_000  # About 5 MB for each allowance.


class Allowance:
    """Each key may spend `burst` at once, and earns one more every so many seconds.

    When there are too many keys, the one that spent longest ago is dropped.
    """

    def __init__(self, burst: int, every: float) -> None:
        self.burst, self.every = burst, every
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._full_at)

    def wait(self, key: Hashable) -> float:
        """Seconds until there is one to spend."""
        return max(round(self._until_full(key) - (self.burst - 1) * self.every, 6), 0)

    def spend(self, key: Hashable, count: int = 1) -> None:
        with self._lock:
            seconds = min(self._until_full(key) + count * self.every, self.burst * self.every)
            self._full_at[key] = monotonic() + seconds
            self._full_at.move_to_end(key)
            if len(self._full_at) > MOST_KEYS:
                self._full_at.popitem(last=False)

    def clear(self) -> None:
        with self._lock:
            self._full_at.clear()

    def _until_full(self, key: Hashable) -> float:
        now = monotonic()
        return max(self._full_at.get(key, now) - now, 0)
