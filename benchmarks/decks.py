"""How often a random hand can make each printed Result, counted over every possible hand."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod
from statistics import mean

from activities.calculae.paper.decks import DECKS
from games.rules.cards import SUITS
from games.rules.expression import Rules
from games.solvers.expression import reachable

HAND_SIZE = 5


@cache
def chances(highest_card: int, operators: str) -> dict[int, float]:
    """Without Jokers or fractions, which can only add ways."""
    hands: Counter[int] = Counter()
    for hand in combinations_with_replacement(range(1, highest_card + 1), HAND_SIZE):
        in_suits = prod(comb(len(SUITS), copies) for copies in Counter(hand).values())
        hands.update(dict.fromkeys(reachable(hand, Rules(operators)), in_suits))
    every_hand = comb(len(SUITS) * highest_card, HAND_SIZE)
    return {result: count / every_hand for result, count in hands.items()}


def main() -> None:
    print("| Deck | Average Result | Hardest Result |\n| --- | --- | --- |")
    for deck in DECKS.values():
        chance = chances(deck.highest_card, deck.operators)
        average = mean(chance[result] for result in deck.results)
        hardest = min(deck.results, key=chance.__getitem__)
        print(f"| {deck.name} | {average:.1%} | {chance[hardest]:.1%}, for {hardest} |")


if __name__ == "__main__":
    main()
