from random import Random

import pytest

from classroom.skill import planning
from classroom.skill.evidence import Kind, Observation
from classroom.skill.facts import Fact
from classroom.skill.levels import LEVELS
from classroom.skill.profile import Profile, Rating, learn
from classroom.skill.promotion import Bounds, bounds_around, earned_level
from tests.support.deals import steps


def answer(profile, text, kind=Kind.CHECK):
    learn(profile, [Observation(kind, step.question, step.value) for step in steps(text)], None)


def test_one_rating_update_worked_out():
    # k = 1 / √(1 + 0.39 × 2.55) = 0.7081 and p = sigmoid(0.7081 × 1.2) = 0.7005.
    after = Rating(3.0).after(1.8, success=True)
    assert (after.mean, after.variance) == pytest.approx((3.4771, 1.7325), abs=1e-3)


def test_a_missed_fact_comes_back_at_growing_intervals():
    profile, rng, asked_at = Profile(), Random(1), []
    answer(profile, "8 * 7 = 54")
    for profile.rounds in range(100):
        facts = [Fact(7, "*", 8), Fact(2, "*", 2)]
        if planning.fact_to_check(profile, facts, rng) == Fact(7, "*", 8):
            asked_at.append(profile.rounds)
            answer(profile, "7 * 8 = 56")
        else:
            answer(profile, "2 * 2 = 4")
    assert asked_at[:3] == [2, 11, 38]


def test_checks_go_to_the_weak_operation():
    profile, rng = Profile(), Random(1)
    for _ in range(10):
        answer(profile, "7 + 8 = 15; 9 - 4 = 5; 7 * 8 = 56; 56 / 7 = 6; 12 / 3 = 4")
    asked = [planning.fact_to_check(profile, LEVELS[4].facts, rng) for _ in range(20)]
    assert {fact.op for fact in asked} == {"/"}


@pytest.mark.parametrize(
    ("rating", "rounds", "weak", "level"),
    [
        (4.2, 20, False, 4),
        (4.1, 20, False, 3),
        (4.2, 19, False, 3),
        (4.2, 20, True, 3),
        (1.5, 20, False, 3),
        (1.4, 20, False, 2),
    ],
)
def test_moving_between_levels(rating, rounds, weak, level):
    profile = Profile(Rating(rating, 0.3), level=3, rounds_at_level=rounds)
    for _ in range(10 * weak):
        answer(profile, "7 * 8 = 54")
    assert earned_level(profile, 3, threshold=85) == level


def test_bounds_default_to_one_level_each_way():
    assert [bounds_around(start, None, None) for start in (1, 3, 6)] == [
        Bounds(1, 2),
        Bounds(2, 4),
        Bounds(5, 6),
    ]
    assert bounds_around(5, 1, 3) == Bounds(1, 5)


def test_a_habit_fades_once_it_stops():
    profile = Profile()
    answer(profile, "27 + 8 = 25; 36 + 7 = 33; 19 + 4 = 13", Kind.STEP)
    assert profile.habits() == {"lost_carry": ["19 + 4 = 13", "36 + 7 = 33", "27 + 8 = 25"]}
    profile.rounds = 200
    assert profile.habits() == {}


def test_one_habit_is_not_named_twice():
    profile = Profile()
    answer(profile, "10 - 4 = 14; 10 - 6 = 16; 10 - 7 = 17; 10 - 8 = 18; 42 - 8 = 46", Kind.STEP)
    assert list(profile.habits()) == ["smaller_from_larger"]
