"""Deal Classic Calculae: truly at random, from what is left in the piles."""

from random import Random

from games.rules.calculae.moves import Deal
from games.rules.calculae.state import Hand, State
from games.rules.cards import ranks_of, without
from games.rules.expression import Rules
from games.solvers.expression import solution


def deal_classic(state: State, rng: Random, rules: Rules = Rules()) -> Deal:
    result = rng.choice(state.result_pile)
    pile = state.draw_pile
    hands = []
    for player in state.players:
        drawn = tuple(rng.sample(pile, state.setup.hand_size - len(player.held)))
        pile = without(pile, drawn)
        cards = player.held + drawn
        way = solution(ranks_of(cards), result, rules)
        hands.append(Hand(cards, rules, way=None if way is None else str(way)))
    return Deal(state.rounds_played + 1, result, tuple(hands))
