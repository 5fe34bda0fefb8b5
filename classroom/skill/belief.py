"""What one fact says about the others: a child who misses 7 × 8 and 7 × 6 probably lacks 56 ÷ 7.

A fact is known when a weighted sum of shared terms, plus a term of its own, is above its usual
hardness. The belief about the shared terms is one normal distribution, and each answer is one
assumed-density update of it. docs/facts.md says how it is used.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product, starmap
from math import erf, exp, log, pi, sqrt
from operator import itemgetter, mul, sub
from struct import Struct
from typing import Final, NamedTuple, Protocol, Self

from classroom.skill.facts import ALL_FACTS, SIDES, Fact

LUCK: Final = 0.15  # The chance of getting an unknown fact right, as by counting.
SLIP: Final = 0.05
OWN_VARIANCE: Final = 0.25

_NOISE: Final = 0.1
_ROOT_2: Final = sqrt(2)
_DRIFT_PER_DAY: Final = 0.01  # The share of the way back to knowing nothing about the child.
# From 0 to 1, how late each table usually comes. This and `_hardness` are guesses, not fits.
_LATENESS: Final = dict(
    zip(SIDES["*"], (0, 0.4, 0.5, 0.1, 0.8, 0.95, 0.9, 0.75, 0, 0.35, 1), strict=True)
)

_WeightedSum = Callable[[Sequence[float]], float]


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
_PACKED: Final = Struct(f"{_COUNT + _COUNT**2}f")


def _weighted_sum(weights: dict[int, float]) -> _WeightedSum:
    """Of the numbers at these places. Every deal takes hundreds, so it has no loop in Python."""
    pick, factors = itemgetter(*weights), tuple(weights.values())
    return lambda numbers: sum(map(mul, pick(numbers), factors))


class _Mix(NamedTuple):
    """How the shared terms add up for a fact."""

    of_terms: _WeightedSum
    of_covariance: _WeightedSum  # Which gives the variance of that.


@cache  # So that facts with the same terms, such as 2 + 5 and 3 + 4, share one.
def _mix(terms: tuple[tuple[str, float], ...]) -> _Mix:
    weights = {_NAMES.index(name): weight for name, weight in terms if weight}
    # The covariance is symmetric, so each pair of terms is taken once, and doubled.
    pairs = {
        i * _COUNT + j: u * v * (1 + (i < j))
        for i, u in weights.items()
        for j, v in weights.items()
        if i <= j
    }
    return _Mix(_weighted_sum(weights), _weighted_sum(pairs))


_MIXES: Final = {fact: _mix(tuple(sorted(_terms(fact).items()))) for fact in ALL_FACTS.values()}
HARDNESS: Final = {fact: _hardness(fact) for fact in ALL_FACTS.values()}


class Own(Protocol):
    """The belief about one fact's own term."""

    mean: float
    variance: float


def _below(z: float) -> float:
    return (1 + erf(z / _ROOT_2)) / 2


def _density(z: float) -> float:
    return exp(-z * z / 2) / sqrt(2 * pi)


def chance_of_right(known: float) -> float:
    return LUCK + (1 - LUCK - SLIP) * known


@dataclass(slots=True)
class Belief:
    mean: list[float]
    covariance: list[float]  # Row after row.

    @classmethod
    def unpacked(cls, packed: bytes) -> Self:
        """No bytes is a child of whom nothing is known."""
        if not packed:
            places = range(_COUNT)
            return cls([0.0] * _COUNT, [float(i == j) for i in places for j in places])
        numbers = list(_PACKED.unpack(packed))
        return cls(numbers[:_COUNT], numbers[_COUNT:])

    def packed(self) -> bytes:
        """It is read and written at every answer, and JSON takes far longer over 552 numbers."""
        return _PACKED.pack(*self.mean, *self.covariance)

    def margin(self, fact: Fact, own: Own) -> float:
        """Above 0 if it is more likely known than not. Much quicker than its chance."""
        return _MIXES[fact].of_terms(self.mean) + own.mean - HARDNESS[fact]

    def chances(self, owns: Mapping[Fact, Own]) -> dict[Fact, float]:
        """That the child knows each."""
        mixes = {fact: _MIXES[fact] for fact in owns}
        shared = {
            mix: (mix.of_terms(self.mean), mix.of_covariance(self.covariance) + _NOISE)
            for mix in set(mixes.values())
        }
        chances = {}
        for fact, own in owns.items():
            mean, variance = shared[mixes[fact]]
            chances[fact] = _below(
                (mean + own.mean - HARDNESS[fact]) / sqrt(variance + own.variance)
            )
        return chances

    def worth_asking(self, fact: Fact, own: Own) -> float:
        """By how much an answer is expected to narrow the doubt about it and its like."""
        shared = self._shared_variance(fact)
        return shared * self._information(fact, own, shared)

    def learn(self, fact: Fact, own: Own, is_right: bool) -> None:
        """This changes `own` too."""
        variance = self._shared_variance(fact) + own.variance + _NOISE
        z = self.margin(fact, own) / sqrt(variance)
        right = chance_of_right(_below(z))
        slope = (1 - LUCK - SLIP) * _density(z) / (right if is_right else right - 1)
        step, shrink = slope / sqrt(variance), max(0.0, slope * (slope + z) / variance)
        gains = self._narrow(fact, shrink)
        self.mean = [mean + gain * step for mean, gain in zip(self.mean, gains, strict=True)]
        own.mean += own.variance * step
        own.variance *= 1 - own.variance * shrink

    def expect_an_answer(self, fact: Fact, own: Own) -> None:
        """For a question that is waiting, so that the next one asks about something else."""
        self._narrow(fact, self._information(fact, own, self._shared_variance(fact)))

    def drift(self, days: int) -> None:
        """Children learn and forget between lessons."""
        kept = (1 - _DRIFT_PER_DAY) ** days
        self.covariance = [kept * each for each in self.covariance]
        for at in range(_COUNT):
            self.covariance[at * _COUNT + at] += 1 - kept

    def _shared_variance(self, fact: Fact) -> float:
        return _MIXES[fact].of_covariance(self.covariance)

    def _information(self, fact: Fact, own: Own, shared: float) -> float:
        variance = shared + own.variance + _NOISE
        z = self.margin(fact, own) / sqrt(variance)
        right = chance_of_right(_below(z))
        return ((1 - LUCK - SLIP) * _density(z)) ** 2 / (right * (1 - right) * variance)

    def _narrow(self, fact: Fact, shrink: float) -> list[float]:
        """Gives how far each term moves with this fact."""
        of_terms, before = _MIXES[fact].of_terms, self.covariance
        gains = [of_terms(before[at : at + _COUNT]) for at in range(0, len(before), _COUNT)]
        falls = starmap(mul, product([gain * shrink for gain in gains], gains))
        self.covariance = list(map(sub, before, falls))
        return gains
