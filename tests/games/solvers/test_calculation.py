import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.dealers.puzzles import coach_moves
from games.rules.calculation import DRAW, Move, Position, playing
from games.rules.calculation.position import rank_at
from games.rules.calculation.variants import VARIANTS
from games.solvers.calculation import Coach, solve
from games.solvers.calculation.labelling import any_plan
from games.solvers.calculation.review import review
from tests.support.patience import SMALL_STARTS, can_be_won, played_at_random, shuffled
from tests.support.processes import ROOT, program

seeds = st.integers(0, 2**32)


@pytest.mark.slow
@given(st.sampled_from(SMALL_STARTS), seeds)
@settings(max_examples=60)
def test_won_and_lost_agree_with_plain_exhaustive_search(start, seed):
    rng = Random(seed)
    for position, stock in list(played_at_random(start, shuffled(start, rng), 40, rng))[::3]:
        solution = solve(position, stock, seconds=30)
        assert solution.status == ("won" if can_be_won(position, stock) else "lost")
        assert playing.play_out(position, stock, solution.moves).is_won == (
            solution.status == "won"
        )
        assert any_plan(position) or solution.status == "lost"


def test_full_deals_are_solved_with_their_draws():
    for seed in range(5):
        stock = shuffled(Position(), Random(seed))
        moves = solve(Position(), stock, seconds=30).moves
        assert playing.play_out(Position(), stock, moves).is_won
        assert moves.count(DRAW) == 48


def test_with_no_time_the_answer_is_unknown_and_a_wrong_stock_is_an_error():
    stock = shuffled(Position(), Random(0))
    assert solve(Position(), stock, seconds=0).status == "unknown"
    with pytest.raises(ValueError, match="exactly"):
        solve(Position(), stock[1:])


@pytest.mark.slow
@given(st.sampled_from([*SMALL_STARTS, *(each.start for each in VARIANTS.values())]), seeds)
@settings(max_examples=25)
def test_every_hint_is_legal_even_for_a_player_who_ignores_them(start, seed):
    rng, coach = Random(seed), Coach()
    for position, stock in played_at_random(start, shuffled(start, rng), 50, rng):
        if advice := coach.explain(position):
            assert advice.move in position.placements() or (
                advice.move == DRAW and stock and not position.drawn
            )
            assert "%" not in str(advice.reason(position))
        elif position.drawn is None:
            assert position.is_won or not any_plan(position)


@pytest.mark.slow
def test_the_coach_wins_most_deals_of_each_variant():
    rng = Random(1)
    for key, least in (("full", 9), ("short", 8), ("seven", 5)):
        variant = VARIANTS[key]
        assert (
            sum(bool(coach_moves(variant, shuffled(variant.start, rng))) for _ in range(10))
            >= least
        )


def test_a_new_coach_takes_over_and_a_plan_can_be_handed_on():
    stock = shuffled(Position(), Random(3))
    half = solve(Position(), stock, seconds=30).moves[:30]
    position, cards = playing.play_out(Position(), stock, half), iter(stock[half.count(DRAW) :])
    coach = Coach()
    while not position.is_won:
        handed_on = Coach(coach.labels).advise(position)
        move = coach.advise(position)
        assert move == handed_on
        position = position.drawing(next(cards)) if move == DRAW else position.after(move)


def careless_path(start, stock, rng):
    position, path = playing.with_next_card(start, stock), []
    while moves := list(position.placements()):
        path.append(rng.choice(moves))
        position = playing.with_next_card(position.after(path[-1]), stock)
    return path


@given(st.sampled_from(SMALL_STARTS), seeds)
@settings(max_examples=60)
def test_the_review_finds_the_first_move_after_which_no_win_was_left(start, seed):
    rng = Random(seed)
    stock = shuffled(start, rng)
    path = careless_path(start, stock, rng)[: rng.choice([3, None, None])]
    positions = list(playing.along(start, stock, path))
    if positions[-1].is_won:
        return
    winnable = [can_be_won(each, playing.still_to_come(each, stock)) for each in positions]
    finding = review(start, stock, path, seconds=240)
    if not winnable[0]:
        assert finding.verdict == "lost_deal"
        return
    assert finding.verdict == ("still_winnable" if winnable[-1] else "losing_move")
    assert finding.kept == sum(winnable) - 1
    if str(finding.reason).startswith("Only one row"):
        [(pile, depth)], at = finding.blockers, finding.position
        rows = [
            [rank_at(r, p, at.ranks) for p in range(h, at.ranks)] for r, h in enumerate(at.heights)
        ]
        [row] = (row for row in rows if {at.drawn, at.piles[pile][depth]} & set(row))
        assert row.index(at.piles[pile][depth]) < row.index(at.drawn)
    better = finding.position.after(finding.better)
    assert can_be_won(better, playing.still_to_come(better, stock))


def test_the_review_names_the_card_that_was_covered():
    start = Position((10, 13, 13, 13))
    finding = review(start, (12, 13, 11), [Move.park(0), Move.park(0), Move.up(None, 0)], 30)
    assert (finding.kept, finding.blockers) == (1, ((0, 0),))
    assert str(finding.reason) == "Only one row needs this 13 and that 12, and the 12 comes first."


def test_the_trainer_builds_and_scores_plans_as_the_product_does(tmp_path):
    program("g++")
    command = [sys.executable, "-m", "training", "--games", "2000", "--output", tmp_path / "w.xz"]
    finished = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert "agrees on all 200" in finished.stdout, finished.stderr
