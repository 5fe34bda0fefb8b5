from collections import Counter
from random import Random

import pytest

from activities.calculae.tables.robots import Robot
from activities.calculae.tables.seating_plan import seat_in_order, table_for, table_sizes
from classroom.skill.mistakes import trials_of_step
from games.rules.calculae import rounds
from games.rules.calculae.moves import Pass
from games.rules.calculae.state import Round
from tests.support.deals import hand_of


@pytest.mark.parametrize(
    ("count", "sizes"),
    [(0, []), (1, [1]), (2, [2]), (5, [3, 2]), (6, [3, 3]), (9, [3, 3, 3]), (31, [4] * 7 + [3])],
)
def test_table_sizes(count, sizes):
    assert table_sizes(count) == sizes


def test_from_six_on_there_are_only_fours_and_threes():
    for count in range(6, 200):
        assert sum(table_sizes(count)) == count
        assert set(table_sizes(count)) <= {3, 4}
        assert table_sizes(count).count(3) < 4


def test_a_plan_is_kept_and_a_leftover_is_not_left_alone():
    ratings = dict.fromkeys("abcdefg", 3)
    assert seat_in_order(ratings, "abcdefg", {"a": 2, "g": 2, "b": 2}) == {
        **dict.fromkeys("abg", 2),
        **dict.fromkeys("cdef", 1),
    }
    assert seat_in_order(ratings, "abc", {"a": 2, "b": 2})["c"] == 2


def test_a_late_arrival_goes_to_the_emptiest_table_then_the_most_alike():
    assert table_for(5, {1: [5, 5, 5], 2: [1]}) == 2
    assert table_for(5, {1: [1, 1, 1], 2: [5, 5, 5]}) == 2
    assert table_for(5, {1: [5] * 4, 2: [], 3: [5] * 4}) == 2


def robot_plays(rating):
    current, robot = Round(1, 48, (hand_of([7, 8, 3, 10, 9], 48),)), Robot(rating, Random(1))
    moves = [robot.choose(current, 0) for _ in range(200)]
    return [rounds.judged(current, 0, 0, move) for move in moves if not isinstance(move, Pass)]


def test_a_robot_plays_at_its_rating_and_its_mistakes_are_ones_that_children_make():
    weak, strong = robot_plays(2), robot_plays(7)
    solved = [Counter(play.outcome for play in each)["correct"] for each in (weak, strong)]
    assert solved[0] < 60 < 150 < solved[1]
    slips = [play.steps[0] for play in weak if play.outcome == "wrong"]
    assert len(slips) > 20
    assert all(any(t.fits for t in trials_of_step(s.question, s.value).values()) for s in slips)
