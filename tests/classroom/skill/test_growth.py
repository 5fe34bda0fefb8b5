from itertools import product
from random import Random
from statistics import fmean

import pytest

from benchmarks.growing_children import WAYS
from benchmarks.growth import result_of
from classroom.skill.facts import ALL_FACTS
from classroom.skill.growth import FLUENT, KNOWN, Gain
from classroom.skill.mastery import QUICK, SLOW, WRONG, Mastery, Memory, Recalled

KEYS = list(ALL_FACTS)


def with_marks(*marks):
    return Mastery(facts={key: Memory(marks=each) for key, each in zip(KEYS, marks, strict=False)})


def asked_until_right_twice(rng, luck, learning):
    """The trap for a simple count: every fact ends on two right answers, if only by luck."""
    marks, gained = [], 0
    for _ in range(200):
        knew = knows = rng.random() < 0.6
        run = ""
        while len(run) < 16 and not (run.endswith(SLOW * 2) and rng.random() < 0.4):
            is_right = rng.random() < (0.95 if knows else luck)
            run += SLOW if is_right else WRONG
            seen, knows = knows, knows or (not is_right and rng.random() < learning)
        marks.append(run)
        gained += seen - knew
    return with_marks(*marks), gained


def reported_and_true(luck, learning):
    children = [asked_until_right_twice(Random(seed), luck, learning) for seed in range(10)]
    reported = KNOWN.of_group([KNOWN.of_child(mastery) for mastery, _ in children])
    return reported.facts, fmean(gain for _, gain in children)


@pytest.mark.parametrize(
    ("luck", "learning"), [*product([0.1, 0.25], [0, 0.1, 0.4]), (0.4, 0), (0.4, 0.4)]
)
def test_a_classs_growth_is_within_a_tenth_of_the_truth(luck, learning):
    reported, true = reported_and_true(luck, learning)
    assert reported == pytest.approx(true, rel=0.1, abs=0.5)


def test_slow_learning_that_looks_like_luck_is_understated():
    reported, true = reported_and_true(luck=0.4, learning=0.1)
    assert 0.7 * true < reported < true


def test_through_real_practice_a_learner_grows_and_another_child_does_not():
    learner = result_of(WAYS["From corrections, which fade"], 1, weeks=6)
    assert learner.known > 2 * learner.reported_known.margin
    assert abs(learner.reported_known.facts - learner.known) < learner.reported_known.margin
    other = result_of(WAYS["No learning"], 1, weeks=3)
    assert abs(other.reported_known.facts) < 1 > abs(other.reported_fluent.facts)


def test_being_asked_more_known_facts_is_not_growth():
    stuck = [WRONG * 6] * 10
    for count in (10, 300):
        mastery = with_marks(*stuck, *[QUICK * 3] * count)
        assert KNOWN.of_child(mastery).facts == FLUENT.of_child(mastery).facts == 0


def test_getting_quicker_is_fluency_alone():
    mastery = with_marks(*[SLOW * 3 + QUICK * 4] * 30, *[QUICK * 5] * 50)
    assert KNOWN.of_child(mastery).facts == 0
    assert FLUENT.of_child(mastery).facts == pytest.approx(30, abs=1)


def test_facts_that_are_lost_count_against_those_gained():
    mastery = with_marks(
        *[SLOW * 5 + WRONG * 5] * 20, *[WRONG * 3 + SLOW * 5] * 5, *[SLOW * 9] * 20
    )
    assert KNOWN.of_child(mastery).facts == pytest.approx(-15, abs=2)


def test_a_large_group_keeps_the_methods_own_error():
    assert KNOWN.of_group([Gain(40, 12)]) == (40, 12)
    assert KNOWN.of_group([Gain(40, 12)] * 900) == (40, 6)
    assert KNOWN.of_child(Mastery()) == (0, 2)


def test_only_a_days_first_bare_fact_is_marked_and_the_middle_is_dropped():
    mastery, key = Mastery(), KEYS[0]
    mastery.learn([Recalled(key, False, 1, ms=900), Recalled(key, True, 1, ms=900)])
    mastery.learn([Recalled(key, True, 2), Recalled(key, True, 3, ms=9000)])
    mastery.learn([Recalled(key, True, 4, ms=9000, is_untimed=True)])
    assert mastery.facts[key].marks == WRONG + SLOW + QUICK
    mastery.learn(Recalled(key, day != 39, day, ms=900) for day in range(5, 41))
    assert mastery.facts[key].marks == WRONG + SLOW + QUICK * 12 + WRONG + QUICK
