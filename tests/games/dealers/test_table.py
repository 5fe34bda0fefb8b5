from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from classroom.skill.levels import LEVELS
from games.dealers.table import SPOT_HANDS_PER_PLAYER, Want, deal_table
from games.rules.calculae import apply, start
from games.rules.calculae.moves import Answer
from games.rules.calculae.state import Setup
from games.rules.cards import ranks_of
from games.rules.expression import judge


def want(level, difficulty):
    return Want(LEVELS[level].recipe, level, difficulty)


def deals(wants, rounds, seed, *hands):
    state, rng = start(Setup(len(wants), rounds, calls=False)), Random(seed)
    while state.phase != "finished":
        deal = deal_table(state, dict(enumerate(wants)), rng, *hands)
        yield state, deal
        state, _ = apply(state, None, deal)
        for seat, hand in enumerate(deal.hands):
            state, _ = apply(state, seat, Answer(deal.round, hand.way))


@given(
    st.lists(st.builds(want, st.integers(1, 6), st.floats(-0.3, 7)), min_size=2, max_size=4),
    st.integers(0, 2**32),
)
@settings(max_examples=20)
@pytest.mark.slow
def test_everyone_has_a_way_within_their_own_level(wants, seed):
    for state, deal in deals(wants, 2, seed, SPOT_HANDS_PER_PLAYER):
        assert deal.result <= min(each.recipe.highest_result for each in wants)
        assert state.last_round is None or deal.result != state.last_round.result
        for each, hand in zip(wants, deal.hands, strict=True):
            ranks = ranks_of(hand.cards)
            assert deal.result not in ranks
            assert max(ranks) <= each.recipe.highest_card
            assert judge(hand.way, ranks, deal.result, each.recipe.rules).outcome == "correct"


@pytest.mark.slow
def test_a_mixed_table_gets_hands_near_each_players_difficulty():
    wants = [want(2, 0.75), want(3, 1.75), want(3, 2.75), want(4, 3.75)]
    dealt = [deal for _, deal in deals(wants, 12, 1)]
    for seat, each in enumerate(wants):
        assert abs(mean(deal.hands[seat].difficulty for deal in dealt) - each.difficulty) < 0.55


def test_an_empty_seat_gets_no_cards():
    state = start(Setup(3, 1))
    state = replace(
        state, players=(replace(state.players[0], is_present=False), *state.players[1:])
    )
    deal = deal_table(state, {1: want(3, 2), 2: want(3, 2)}, Random(0))
    assert [len(hand.cards) for hand in apply(state, None, deal)[0].round.hands] == [0, 5, 5]
