from collections import Counter
from random import Random
from statistics import mean

import pytest

from games.dealers import puzzles
from games.rules.calculation.playing import play_out
from games.rules.calculation.variants import VARIANTS


def test_a_numbered_deal_is_the_same_in_every_release():
    assert puzzles.stock_of(VARIANTS["seven"], 1) == tuple(map(int, "612547274756145633"))
    assert puzzles.stock_of(VARIANTS["full"], 412_345)[:12] == (
        2,
        6,
        4,
        9,
        12,
        2,
        4,
        3,
        6,
        12,
        8,
        3,
    )


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_series_deals_just_the_missing_cards(variant):
    for number in range(1, puzzles.HIGHEST_NUMBER, 49_999):
        assert Counter(puzzles.stock_of(variant, number)) == variant.start.in_stock


@pytest.mark.parametrize("level", puzzles.LEVELS)
def test_deals_are_proven_and_keep_their_level_when_graded_again(level):
    variant = VARIANTS["seven"]
    deals = puzzles.make_deals(variant, level, 8, seed=level)
    stocks = [puzzles.stock_of(variant, deal.number) for deal in deals]
    for deal, stock in zip(deals, stocks, strict=True):
        assert play_out(variant.start, stock, deal.solution).is_won
    again = mean(puzzles.win_rate(variant.start, stock, Random(99)) for stock in stocks)
    assert puzzles.level_of(again) == level
