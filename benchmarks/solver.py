"""How long the solver takes, and how long a request can be kept waiting by it.

python -m benchmarks.solver
"""

import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations_with_replacement
from random import Random
from statistics import median, quantiles

from msgspec.structs import replace

from classroom.skill.levels import EASIEST, LEVELS
from games.dealers.classic import deal_classic
from games.dealers.matched import deal_on_the_spot
from games.rules import calculae
from games.rules.calculae.state import Player, Setup
from games.rules.cards import DECK, RANKS, SUITS, Card, ranks_of
from games.rules.expression import Rules
from games.solvers.expression import survey
from games.solvers.expression.searches import forget

PLAIN, JOKERS = DECK[:-2], DECK[-2:]


def report(title: str, calls: Iterable[Callable[[], object]]) -> None:
    times = []
    for call in calls:
        forget()
        began = time.perf_counter()
        call()
        times.append(1000 * (time.perf_counter() - began))
    p95 = quantiles(times, n=20, method="inclusive")[-1]
    print(f"| {title} | {len(times)} | {median(times):.1f} | {p95:.1f} | {max(times):.0f} |")


def classic_deals_with_two_jokers(rng: Random) -> Iterable[Callable[[], object]]:
    start = calculae.start(Setup())
    for ranks in combinations_with_replacement(RANKS, 3):
        hand = (*map(Card, ranks, SUITS), *JOKERS)
        for _ in range(3):
            yield partial(deal_classic, replace(start, players=(Player(held=hand),)), rng)


def main() -> None:
    rng = Random(1)

    def surveys(count: int, jokers: int, rules: Rules) -> Iterable[Callable[[], object]]:
        for _ in range(count):
            hand = ranks_of([*rng.sample(PLAIN, 5 - jokers), *JOKERS[:jokers]])
            yield partial(survey, hand, rules)

    print("| From empty caches | Runs | Median ms | p95 ms | Worst ms |")
    print("| --- | --- | --- | --- | --- |")
    report("All Results of a hand, with difficulty", surveys(1000, 0, Rules()))
    report("The same with one Joker (worker only)", surveys(100, 1, Rules()))
    report("The same with two Jokers (never run by the site)", surveys(30, 2, Rules()))
    report("The same through fractions (worker only)", surveys(100, 0, Rules(whole_steps=False)))
    report("In a request: a Classic deal with two Jokers", classic_deals_with_two_jokers(rng))
    report(
        "In a request: a drill's deal when the stock is empty",
        (
            partial(deal_on_the_spot, level.recipe, rng.uniform(EASIEST, level.hardest), rng)
            for level in LEVELS.values()
            for _ in range(100)
        ),
    )


if __name__ == "__main__":
    main()
