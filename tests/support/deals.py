"""Known deals and answers, so that a test can state its figures."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from random import Random

from activities.calculae import dealing
from games.dealers.matched import ResultCard, as_hand
from games.dealers.puzzles import stock_of
from games.rules.calculae.moves import Deal
from games.rules.calculation import DRAW
from games.rules.calculation.variants import VARIANTS
from games.rules.expression import JOKER, Rules, Step
from games.solvers import calculation
from games.solvers.expression import difficulty, solution

_solution = cache(solution)  # Tests ask about the same hands again and again.


class InOrder(Random):
    def shuffle(self, cards):
        pass


def hand_of(ranks, result, rules=Rules(), level=4):
    way = _solution(tuple(ranks), result, rules)
    rated = difficulty(ranks, result, rules)
    card = ResultCard(result, tuple(ranks), rated, None if way is None else str(way), len(ranks))
    return as_hand(card, rules, level, InOrder(0))


def stack_the_deck(monkeypatch):
    stacked, usual = [], dealing.next_deal

    def next_deal(seat, learner, state):
        if not stacked:
            return usual(seat, learner, state)
        ranks, result, *question = stacked.pop(0)
        return Deal(state.rounds_played + 1, result, (hand_of(ranks, result),), *question)

    monkeypatch.setattr(dealing, "next_deal", next_deal)
    return stacked


def steps(text):
    """Steps from text such as "7 * 8 = 56; 56 - 6 = 50"."""
    words = (step.split() for step in text.split(";"))
    return tuple(Step(Fraction(a), op, Fraction(b), Fraction(v)) for a, op, b, _, v in words)


def question(text):
    return steps(f"{text} = 0")[0].question


def steps_move(text):
    listed = [
        {"left": str(s.left), "op": s.op, "right": str(s.right), "value": str(s.value)}
        for s in steps(text)
    ]
    return {"type": "steps", "steps": listed}


def winning_moves(puzzle):
    """From the start of a puzzle as the API shows it."""
    variant = VARIANTS[puzzle["variant"]]
    found = calculation.solve(variant.start, stock_of(variant, puzzle["number"]), 30)
    return [str(move) for move in found.moves if move != DRAW]


def solve(game):
    """The easiest solution of a game as the API shows it."""
    ranks = tuple(card["rank"] or JOKER for card in game["hand"])
    rules = Rules(game["operators"], min_cards=game["min_cards"], must_use=game["must_use"])
    in_fractions = replace(rules, whole_steps=False)
    return _solution(ranks, game["result"], rules) or _solution(ranks, game["result"], in_fractions)
