"""Deal Classic Calculae: truly at random, from what is left in the piles."""

from dataclasses import replace
from random import Random

from games.rules.calculae.moves import Deal
from games.rules.calculae.state import NO_HAND, Cards, Hand, State
from games.rules.cards import JOKER, ranks_of, without
from games.rules.expression import Rules
from games.rules.expression.tree import numbers_in
from games.solvers.expression import reachable, solution

_JOKER_STAND_IN = 3


def deal_classic(state: State, rng: Random, rules: Rules = Rules()) -> Deal:
    result = rng.choice(state.result_pile)
    pile = state.draw_pile
    hands = []
    for player in state.players:
        if not player.is_present:
            hands.append(NO_HAND)
            continue
        drawn = tuple(rng.sample(pile, state.setup.hand_size - len(player.held)))
        pile = without(pile, drawn)
        cards = player.held + drawn
        hands.append(_solved(cards, result, rules))
    return Deal(state.this_round, result, tuple(hands))


def _solved(cards: Cards, result: int, rules: Rules) -> Hand:
    # The judge accepts fractions, so "there was no way" must hold for them too.
    ranks, any_steps = ranks_of(cards), replace(rules, whole_steps=False)
    way = solution(ranks, result, rules) or solution(ranks, result, any_steps)
    if way is None:
        return Hand(cards, rules)
    # Trying each value of a Joker is too slow here. One nearly always finds a way with every card.
    plain = [_JOKER_STAND_IN if rank == JOKER else rank for rank in ranks]
    counts = reachable(plain, rules).get(result, set())
    return Hand(cards, rules, str(way), most_cards=max({len(numbers_in(way)), *counts}))
