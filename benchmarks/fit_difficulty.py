"""Fit the difficulty's weights to people's solve rates on make-24 hands, and cross-validate them.

    uv run --group fit python -m benchmarks.fit_difficulty CSV

The CSV has the columns "Puzzles" (such as "1 1 4 6") and "Solved rate" (such as "99.2%").
"""

import csv
import sys
from collections import defaultdict
from dataclasses import fields
from functools import cache
from math import log
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import least_squares
from scipy.stats import spearmanr

from games.rules.expression import Rules
from games.rules.expression.tree import Number
from games.solvers.expression import difficulty
from games.solvers.expression.costs import STEP, Weights, step_cost
from games.solvers.expression.searches import Cards, splits, steps

RESULT, CARDS = 24, 4
RIDGE, REPEATS, FOLDS = 0.35, 5, 10
TERMS = [field.name for field in fields(Weights)]
# A step's cost is linear in the weights, so setting one weight to 1 reads off its term.
UNITS = [Weights(**{name: float(name == term) for name in TERMS}) for term in TERMS]
REPEAT = TERMS.index("repeat")


@cache
def trees(cards: Cards) -> dict[Number, list[Any]]:
    """For each value, the summed terms of every tree that makes it from all these cards."""
    if len(cards) == 1:
        return {cards[0]: [np.zeros(len(TERMS))]}
    found: dict[Number, list[Any]] = defaultdict(list)
    for (one, other), picks in splits(cards).items():
        for left, right, ops in ((one, other, "+*-/"), (other, one, "-/")):
            lefts, rights, computed = trees(left), trees(right), (len(left) > 1, len(right) > 1)
            for op in ops:
                for a, b, value in steps(lefts, op, rights, whole=False):
                    if len(cards) < CARDS or value == RESULT:
                        own = [step_cost(a, op, b, value, computed, unit) - STEP for unit in UNITS]
                        own[REPEAT] = log(picks)
                        found[value] += [x + y + own for x in lefts[a] for y in rights[b]]
    return found


class Fit:
    """Least squares of logit(failure rate) on difficulty, with a light ridge on the weights."""

    def __init__(self, hands: list[Cards], failure: Any) -> None:
        ways = [trees(hand)[RESULT] for hand in hands]
        self.terms = np.concatenate(ways)
        self.hand_of = np.repeat(np.arange(len(hands)), [len(each) for each in ways])
        self.failure = failure

    def predict(self, parameters: Any) -> Any:
        *weights, scale, intercept = parameters
        weight = np.exp(self.terms[:, REPEAT] - self.terms @ weights)
        return intercept - scale * np.log(np.bincount(self.hand_of, weight))

    def on(self, rows: Any) -> Any:
        def residuals(parameters: Any) -> Any:
            return np.r_[(self.predict(parameters) - self.failure)[rows], RIDGE * parameters[:-2]]

        return least_squares(residuals, np.r_[np.zeros(len(TERMS)), 0.7, -2]).x

    def held_out_spearman(self, seed: int) -> float:
        order = np.random.default_rng(seed).permutation(len(self.failure))
        predicted = np.empty(len(order))
        for fold in np.array_split(order, FOLDS):
            predicted[fold] = self.predict(self.on(np.setdiff1d(order, fold)))[fold]
        return float(spearmanr(predicted, self.failure)[0])


def main(path: str) -> None:
    with Path(path).open(newline="", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    hands = [tuple(sorted(map(int, row["Puzzles"].split()))) for row in rows]
    solved = np.array([float(row["Solved rate"].rstrip("%")) for row in rows])
    fit = Fit(hands, np.log((100 - solved) / solved))

    for name, weight in zip([*TERMS, "scale"], fit.on(np.arange(len(hands))), strict=False):
        print(f"{name:16}{weight:+.2f}")
    rated = [difficulty(hand, RESULT, Rules(min_cards=CARDS, whole_steps=False)) for hand in hands]
    print(f"Spearman of the solver on {len(hands)} hands: {spearmanr(rated, fit.failure)[0]:.3f}")
    held_out = np.mean([fit.held_out_spearman(seed) for seed in range(REPEATS)])
    print(f"Cross-validated, {REPEATS} × {FOLDS} folds: {held_out:.3f}")


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
