"""How many facts a child has gained since their placement. docs/growth.md has the reasoning.

This is Bayesian knowledge tracing, with its rates fitted to each child. A fact is compared only
with its own first answer, so nothing here rests on what the model infers about facts never asked.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from math import exp, hypot, log, sqrt
from statistics import fmean
from typing import Final, NamedTuple

from msgspec import Struct

from classroom.skill.mastery import QUICK, SLOW, Mastery, Recalled

PLACED_AFTER: Final = 10  # Answers to bare facts.
COUNTED_AFTER: Final = 5  # Days with such answers.

# In log-likelihood. Two more rates always fit a little better, even for a child who never changes.
_DOUBT_OF_CHANGE: Final = 6
_LEAST_MARGIN: Final = 2  # Facts.

# Whether a fact was right on each day that it was asked, and how many facts went that way.
Runs = Counter[tuple[bool, ...]]


class History(Struct):
    """How much they have played since their first bare fact, which is usually in a placement."""

    first_day: int = 0
    day: int = 0  # Of their latest answer of any kind.
    days: int = 0
    fact_day: int = 0
    questions: int = 0

    @property
    def is_placed(self) -> bool:
        return self.questions >= PLACED_AFTER

    def note(self, answer: Recalled) -> None:
        if answer.ms is not None:
            self.first_day = self.first_day or answer.day
            self.days += answer.day > self.fact_day
            self.fact_day = max(self.fact_day, answer.day)
            self.questions += 1
        self.day = max(self.day, answer.day)


class Rates(NamedTuple):
    luck: float  # The chance of getting an unknown fact right.
    slip: float
    learning: float = 0  # The chance that a missed fact is known when next asked.
    forgetting: float = 0


_STEPS: Final = {
    "luck": (0.02, 0.05, 0.09, 0.14, 0.2, 0.27, 0.34, 0.42, 0.5),
    "slip": (0.015, 0.03, 0.05, 0.075, 0.1, 0.14, 0.2, 0.28, 0.38),
    "learning": (0.015, 0.03, 0.06, 0.1, 0.16, 0.24, 0.34, 0.48, 0.65),
    "forgetting": (0, 0.01, 0.03, 0.07),
}


class Gain(NamedTuple):
    facts: float
    margin: float  # Give or take this, for a 95% range.


class Standard(NamedTuple):
    """What counts as having a fact. Its two errors were measured on simulated children."""

    marks: str
    widening: float  # Of a child's margin, since their rates are themselves uncertain.
    shared_error: float  # As a share of the gain. It is the method's, so no group averages it away.

    def of_child(self, mastery: Mastery) -> Gain:
        marks = (memory.marks for memory in mastery.facts.values() if memory.marks)
        facts, variance = _gain(Counter(tuple(m in self.marks for m in each) for each in marks))
        return self.of_group([Gain(facts, 1.96 * self.widening * sqrt(variance))])

    def of_group(self, gains: Sequence[Gain]) -> Gain:
        """The mean, to a tenth of a fact."""
        facts = fmean(each.facts for each in gains)
        by_chance = hypot(*(each.margin for each in gains)) / len(gains)
        margin = max(by_chance, _LEAST_MARGIN + self.shared_error * abs(facts))
        return Gain(round(facts, 1) or 0.0, round(margin, 1))


KNOWN: Final = Standard(SLOW + QUICK, widening=1.8, shared_error=0.1)
FLUENT: Final = Standard(QUICK, widening=3, shared_error=0.25)


def gains_of(mastery: Mastery) -> tuple[Gain, Gain]:
    """In facts known, and in facts fluent. After a term's play this takes tens of milliseconds."""
    return KNOWN.of_child(mastery), FLUENT.of_child(mastery)


def _gain(runs: Runs) -> tuple[float, float]:
    """And its variance. The best fit with learning is weighed against the best without."""
    if not runs:
        return 0, 0
    fixed, unchanging = _fit(runs, Rates(0.2, 0.05))
    rates, changing = _fit(runs, fixed._replace(luck=min(fixed.luck, 0.2), learning=0.16))
    chance = 1 / (1 + exp(min(50, unchanging + _DOUBT_OF_CHANGE - changing)))
    at_first, facts, variance = _share_at_first(runs, rates), 0.0, 0.0
    for run, count in runs.items():
        kept, lost = _follow(run, rates, at_first, 0)
        learnt, lacked = _follow(run, rates, 0, 1 - at_first)
        total = kept + lost + learnt + lacked
        gained = (learnt - lost) / total
        facts += count * gained
        variance += count * ((learnt + lost) / total - gained**2)
    return chance * facts, variance + chance * (1 - chance) * facts**2


def _fit(runs: Runs, rates: Rates) -> tuple[Rates, float]:
    """Climbs to the likeliest rates, and gives their log-likelihood."""

    @cache
    def likelihood(rates: Rates) -> float:
        known = _share_at_first(runs, rates)
        return sum(n * log(sum(_follow(run, rates, known, 1 - known))) for run, n in runs.items())

    while (best := max(rates, *_beside(rates), key=likelihood)) != rates:
        rates = best
    return rates, likelihood(rates)


def _beside(rates: Rates) -> Iterator[Rates]:
    """One step away. A child who does not learn does not forget either."""
    for name in _STEPS if rates.learning else ("luck", "slip"):
        at = _STEPS[name].index(getattr(rates, name))
        for step in _STEPS[name][max(0, at - 1) : at + 2]:
            yield rates._replace(**{name: step})


def _share_at_first(runs: Runs, rates: Rates) -> float:
    """Of the facts asked, those known when first asked."""
    right = sum(count for run, count in runs.items() if run[0]) / runs.total()
    return min(0.98, max(0.02, (right - rates.luck) / (1 - rates.luck - rates.slip)))


def _follow(
    run: tuple[bool, ...], rates: Rates, known: float, unknown: float
) -> tuple[float, float]:
    """From that start, the chance of these answers with the fact now known, and with it not."""
    luck, slip, learning, forgetting = rates
    change = 0.0  # Since the answer before. What follows the last answer has not been seen.
    for is_right in run:
        if is_right:
            known, unknown = (known + change) * (1 - slip), (unknown - change) * luck
            change = -known * forgetting
        else:
            known, unknown = (known + change) * slip, (unknown - change) * (1 - luck)
            change = unknown * learning - known * forgetting
    return known, unknown
