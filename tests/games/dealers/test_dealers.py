from random import Random

import pytest
from msgspec.structs import replace

from classroom.skill.focus import Focus, Shelf
from classroom.skill.levels import LEVELS
from games.dealers.classic import deal_classic
from games.dealers.matched import TOLERANCE, deal_on_the_spot, make_cards
from games.rules.calculae import start
from games.rules.calculae.state import Player, Setup
from games.rules.expression import JOKER, judge
from games.solvers.expression import difficulty, reachable
from tests.support.deals import hand_of

FOCI = [
    Focus("operation", "/"),
    Focus("operation", "-"),
    Focus("tables", tables=(7, 12)),
    Focus("make_24"),
    Focus("all_five"),
]
SHELVES = [
    *map(Shelf, LEVELS.values()),
    *(Shelf(LEVELS[number], focus) for number in (1, 4) for focus in FOCI),
    Shelf(LEVELS[4], Focus("leaning", "/")),
]


@pytest.mark.parametrize("shelf", SHELVES, ids=lambda shelf: shelf.name)
def test_cards_keep_to_their_recipe(shelf):
    recipe, wanted = shelf.recipe, [shelf.easiest + TOLERANCE * band for band in range(6)]
    stocked = make_cards(recipe, wanted, seed=1)
    assert len(stocked) >= 3
    assert all(wanted[0] - 0.1 < card.difficulty < wanted[-1] + 0.1 for card in stocked)
    for card in [
        *stocked,
        *(deal_on_the_spot(recipe, d, Random(1)) for d in map(shelf.within_range, (-5, 3, 15))),
    ]:
        verdict = judge(card.solution, card.ranks, card.result, recipe.rules)
        assert verdict.outcome == "correct"
        assert len(card.ranks) == recipe.hand_size
        assert card.result not in (range(14) if JOKER in card.ranks else card.ranks)
        assert card.result <= recipe.highest_result
        assert all(step.value <= recipe.highest_step for step in verdict.steps)
        assert not recipe.aim or recipe.aim.is_met_by(verdict.steps)
        if recipe.rules.whole_steps:
            assert card.difficulty == difficulty(card.ranks, card.result, recipe.rules)
            assert card.most_cards == max(reachable(card.ranks, recipe.rules)[card.result])
        if not recipe.aim:
            assert all(
                r <= recipe.highest_card if r != JOKER else recipe.jokers for r in card.ranks
            )
    assert Shelf.named(shelf.name) == shelf


def test_classic_finds_a_way_that_needs_fractions():
    held = Player(held=hand_of([3, 3, 3, 6, 6], 22).cards)
    state = replace(start(Setup()), players=(held,), result_pile=(22,))
    [hand] = deal_classic(state, Random(1)).hands
    assert judge(hand.way, [3, 3, 3, 6, 6], 22).outcome == "correct"


@pytest.mark.parametrize("level", [5, 6])
@pytest.mark.slow
def test_the_top_levels_often_deal_a_joker(level):
    wanted = [3.5 + 0.05 * step for step in range(40)]
    cards = make_cards(LEVELS[level].recipe, wanted, seed=1)
    assert 0.15 < sum(JOKER in card.ranks for card in cards) / len(cards) < 0.45
