"""A belief about skill, on the scale of deal difficulty. Speed plays no part in it."""

from math import exp, sqrt
from typing import Final

from msgspec import Struct

FIRST_VARIANCE: Final = 2.25
DEAL_NOISE: Final = 0.3  # The variance of a deal's real difficulty about its rated one.
DRIFT: Final = 0.015  # Added after each answer, since children learn.
LOWEST: Final = 0.5  # Deals get no easier below this, and sinking further would only slow recovery.

USUAL_MARGIN: Final = 1.25  # Dealing this far under the rating gives about 75% success.
GENTLE_MARGIN: Final = 2.2  # And this far, 85 to 90%.


class Rating(Struct, frozen=True, array_like=True):
    mean: float
    variance: float = FIRST_VARIANCE

    def chance(self, difficulty: float) -> float:
        return 1 / (1 + exp(-self._slope * (self.mean - difficulty)))

    def after(self, difficulty: float, success: bool) -> "Rating":
        chance, gain = self.chance(difficulty), self.variance * self._slope
        return Rating(
            max(LOWEST, self.mean + gain * (success - chance)),
            min(FIRST_VARIANCE, self.variance + DRIFT - gain**2 * chance * (1 - chance)),
        )

    @property
    def _slope(self) -> float:
        return 1 / sqrt(1 + 0.39 * (self.variance + DEAL_NOISE))
