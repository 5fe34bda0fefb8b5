"""Say no more about an accuracy than its count can bear."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from typing import Annotated, Final, Literal

ENOUGH: Final = 10
DEFAULT_THRESHOLD: Final = 85
_Z_90: Final = 1.6449

Standing = Literal["not_seen", "not_enough", "weak", "fine"]
Interval = Annotated[
    tuple[float, float] | None, "The 90% Wilson interval, from 0 to 1. Null under 10 observations."
]


@dataclass(frozen=True, slots=True)
class Tally:
    correct: int = 0
    total: int = 0
    threshold: int = DEFAULT_THRESHOLD  # Per cent.

    @property
    def interval(self) -> Interval:
        if self.total < ENOUGH:
            return None
        share, spread = self.correct / self.total, _Z_90**2 / self.total
        centre = (share + spread / 2) / (1 + spread)
        margin = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
        return max(0.0, centre - margin), min(1.0, centre + margin)

    @property
    def standing(self) -> Standing:
        """Weak only when the whole interval lies under the threshold."""
        if self.interval is None:
            return "not_enough" if self.total else "not_seen"
        return "weak" if self.interval[1] * 100 < self.threshold else "fine"

    @classmethod
    def total_of(cls, tallies: Iterable["Tally"], threshold: int) -> "Tally":
        parts = list(tallies)
        correct, total = sum(each.correct for each in parts), sum(each.total for each in parts)
        return cls(correct, total, threshold)
