"""Counts kept in this process's memory, so that a refusal costs no write."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from time import monotonic
from typing import Final

MOST_KEYS: Final = 20_000  # About 5 MB for each set of timers.


class Timers:
    """A countdown for each key. When there are too many, the one set longest ago is dropped."""

    def __init__(self) -> None:
        self._ends: OrderedDict[Hashable, float] = OrderedDict()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._ends)

    def left(self, key: Hashable) -> float:
        now = monotonic()
        return max(self._ends.get(key, now) - now, 0)

    def extend(self, key: Hashable, seconds: float, at_most: float) -> None:
        with self._lock:
            self._ends[key] = monotonic() + min(self.left(key) + seconds, at_most)
            self._ends.move_to_end(key)
            if len(self._ends) > MOST_KEYS:
                self._ends.popitem(last=False)

    def clear(self) -> None:
        with self._lock:
            self._ends.clear()


class Allowance(Timers):
    """Each key may spend `burst` at once, and earns one more every so many seconds."""

    def __init__(self, burst: int, every: float) -> None:
        super().__init__()
        self.burst, self.every = burst, every

    def wait(self, key: Hashable) -> float:
        """Seconds until there is one to spend."""
        return max(round(self.left(key) - (self.burst - 1) * self.every, 6), 0)

    def spend(self, key: Hashable, count: int = 1) -> None:
        self.extend(key, count * self.every, at_most=self.burst * self.every)

    def give_back(self, key: Hashable, count: int) -> None:
        self.spend(key, -count)
