"""What one fact says about the others: a child who misses 7 × 8 and 7 × 6 probably lacks 56 ÷ 7.

A fact is known when a weighted sum of shared terms, plus a term of its own, is above its usual
hardness. The belief about the shared terms is one normal distribution, and each answer is one
assumed-density update of it. docs/facts.md says how it is used.
"""

from array import array
from dataclasses import dataclass
from math import erf, exp, log, pi, sqrt
from typing import Final, NamedTuple, Self

from classroom.skill.facts import ALL_FACTS, SIDES, Fact

LUCK: Final = 0.15  # The chance of getting an unknown fact right, as by counting.
SLIP: Final = 0.05
OWN_VARIANCE: Final = 0.25

_NOISE: Final = 0.1
_DRIFT_PER_DAY: Final = 0.01  # The share of the way back to knowing nothing about the child.
# From 0 to 1, how late each table usually comes. This and `_hardness` are guesses, not fits.
_LATENESS: Final = dict(
    zip(SIDES["*"], (0, 0.4, 0.5, 0.1, 0.8, 0.95, 0.9, 0.75, 0, 0.35, 1), strict=True)
)

Weights = list[tuple[int, float]]  # Each shared term's place, and how much it counts.


def _terms(fact: Fact) -> dict[str, float]:
    """A weight is how far children differ in that respect, as a standard deviation."""
    a, b = fact.pair
    family = "+-" if fact.op in "+-" else "*/"
    terms = {"child": 1.5, family: 0.8, fact.op: 1.3}
    if family == "+-":
        return terms | {"size of sums": 0.6 * _size(fact), "bridging ten": 0.6 * (a + b > 10)}
    return terms | {
        f"table {a}": 0.7,
        f"table {b}": 0.7,
        "size of products": 0.4 * _size(fact),
        "both above 5": 0.6 * (min(a, b) > 5),
        "late tables": 1.2 * (min(_LATENESS[a], _LATENESS[b]) - 0.35),
    }


def _size(fact: Fact) -> float:
    """In standard deviations from the middle of its family."""
    a, b = fact.pair
    return (a + b - 11) / 4 if fact.op in "+-" else (log(a * b) - 3.6) / 0.8


def _hardness(fact: Fact) -> float:
    a, b = fact.pair
    if fact.op in "+-":
        is_easy = 0.5 * (a == b) + 0.6 * (10 in (a, b))
        plain = -2.6 + 0.13 * min(a, b) + 0.6 * (a + b > 10) - is_easy + 0.6 * (fact.op == "-")
    else:
        early, late = sorted((_LATENESS[a], _LATENESS[b]))
        plain = -0.9 + 1.8 * early + 0.5 * late - 0.3 * (a == b) + 0.7 * (fact.op == "/")
    return plain + 0.2 * _size(fact)


# Stored beliefs depend on this order, and on the weights. Changing either needs a rebuild.
_NAMES: Final = sorted({name for fact in ALL_FACTS.values() for name in _terms(fact)})
_COUNT: Final = len(_NAMES)
_WEIGHTS: Final[dict[Fact, Weights]] = {
    fact: [(_NAMES.index(name), weight) for name, weight in _terms(fact).items() if weight]
    for fact in ALL_FACTS.values()
}
# For a variance. The covariance is symmetric, so each pair of terms is taken once, and doubled.
_PAIRS: Final = {
    fact: [(i, j, u * v * (1 + (i < j))) for i, u in weights for j, v in weights if i <= j]
    for fact, weights in _WEIGHTS.items()
}
HARDNESS: Final = {fact: _hardness(fact) for fact in ALL_FACTS.values()}


class Own(NamedTuple):
    """The belief about one fact's own term."""

    mean: float = 0.0
    variance: float = OWN_VARIANCE


def _below(z: float) -> float:
    return (1 + erf(z / sqrt(2))) / 2


def _density(z: float) -> float:
    return exp(-z * z / 2) / sqrt(2 * pi)


def chance_of_right(known: float) -> float:
    return LUCK + (1 - LUCK - SLIP) * known


@dataclass(slots=True)
class Belief:
    mean: list[float]
    covariance: list[list[float]]

    @classmethod
    def unpacked(cls, packed: bytes) -> Self:
        """No bytes is a child of whom nothing is known."""
        if not packed:
            places = range(_COUNT)
            return cls([0.0] * _COUNT, [[float(i == j) for j in places] for i in places])
        numbers = array("f", packed).tolist()
        mean, *rows = (numbers[at : at + _COUNT] for at in range(0, len(numbers), _COUNT))
        return cls(mean, rows)

    def packed(self) -> bytes:
        """It is read and written at every answer, and JSON takes far longer over 552 numbers."""
        return b"".join(array("f", row).tobytes() for row in (self.mean, *self.covariance))

    def margin(self, fact: Fact, own: Own) -> float:
        """Above 0 if it is more likely known than not. Much quicker than `chance`."""
        shared = sum([self.mean[at] * weight for at, weight in _WEIGHTS[fact]])
        return shared + own.mean - HARDNESS[fact]

    def chance(self, fact: Fact, own: Own) -> float:
        """That the child knows it."""
        variance = self._shared_variance(fact) + own.variance + _NOISE
        return _below(self.margin(fact, own) / sqrt(variance))

    def worth_asking(self, fact: Fact, own: Own) -> float:
        """By how much an answer is expected to narrow the doubt about it and its like."""
        shared = self._shared_variance(fact)
        return shared * self._information(fact, own, shared)

    def learn(self, fact: Fact, own: Own, is_right: bool) -> Own:
        variance = self._shared_variance(fact) + own.variance + _NOISE
        z = self.margin(fact, own) / sqrt(variance)
        right = chance_of_right(_below(z))
        slope = (1 - LUCK - SLIP) * _density(z) / (right if is_right else right - 1)
        step, shrink = slope / sqrt(variance), max(0.0, slope * (slope + z) / variance)
        gains = self._narrow(fact, shrink)
        self.mean = [mean + gain * step for mean, gain in zip(self.mean, gains, strict=True)]
        return Own(own.mean + own.variance * step, own.variance * (1 - own.variance * shrink))

    def expect_an_answer(self, fact: Fact, own: Own) -> None:
        """For a question that is waiting, so that the next one asks about something else."""
        self._narrow(fact, self._information(fact, own, self._shared_variance(fact)))

    def drift(self, days: int) -> None:
        """Children learn and forget between lessons."""
        kept = (1 - _DRIFT_PER_DAY) ** days
        self.covariance = [[kept * each for each in row] for row in self.covariance]
        for at, row in enumerate(self.covariance):
            row[at] += 1 - kept

    def _shared_variance(self, fact: Fact) -> float:
        rows = self.covariance
        return sum([rows[i][j] * weight for i, j, weight in _PAIRS[fact]])

    def _information(self, fact: Fact, own: Own, shared: float) -> float:
        variance = shared + own.variance + _NOISE
        z = self.margin(fact, own) / sqrt(variance)
        right = chance_of_right(_below(z))
        return ((1 - LUCK - SLIP) * _density(z)) ** 2 / (right * (1 - right) * variance)

    def _narrow(self, fact: Fact, shrink: float) -> list[float]:
        """Gives how far each term moves with this fact."""
        gains = [
            sum([row[at] * weight for at, weight in _WEIGHTS[fact]]) for row in self.covariance
        ]
        self.covariance = [
            [each - gain * shrink * other for each, other in zip(row, gains, strict=True)]
            for row, gain in zip(self.covariance, gains, strict=True)
        ]
        return gains
