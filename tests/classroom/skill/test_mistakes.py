from fractions import Fraction
from random import Random

import pytest

from benchmarks.habits import IN_STEPS
from classroom.skill.evidence import Kind, Observation
from classroom.skill.mistakes import is_habit, trials_of_expression, trials_of_step
from classroom.skill.profile import Profile, learn
from tests.support.deals import steps


def trials(text):
    [step] = steps(text)
    return trials_of_step(step.question, step.value)


def fitting(found):
    return {kind for kind, trial in found.items() if trial.fits}


@pytest.mark.parametrize(
    ("step", "kinds"),
    [
        ("4 - 9 = 5", {"reversed"}),
        ("3 / 12 = 4", {"reversed"}),
        ("42 - 8 = 46", {"smaller_from_larger"}),
        ("27 + 8 = 25", {"lost_carry"}),
        ("7 * 8 = 48", {"neighbouring_fact"}),
        ("56 / 7 = 9", {"neighbouring_fact"}),
        ("13 / 4 = 3", {"dropped_remainder"}),
        ("8 + 5 = 12", {"counted_start"}),
        ("13 - 5 = 9", {"counted_start"}),
        ("6 * 3 = 9", {"wrong_operation"}),
        ("42 - 8 = 44", {"tens_not_reduced"}),
        ("48 - 2 = 56", set()),
        ("12 + 3 = 42", {"tens_for_ones"}),
        ("3 + 12 = 42", {"tens_for_ones"}),
        ("52 - 3 = 22", {"tens_for_ones"}),
        ("2 + 3 = 32", set()),
        ("13 * 4 = 42", {"lost_carry_in_product"}),
        ("7 * 12 = 74", {"lost_carry_in_product"}),
        ("12 * 4 = 38", set()),
        ("13 / 4 = 4", {"rounded_up"}),
        ("7 * 8 = 54", set()),
        ("8 / 0 = 8", set()),
        ("-3 + 1/2 = 1", set()),
    ],
)
def test_kinds_of_wrong_step(step, kinds):
    assert fitting(trials(step)) == kinds


@pytest.mark.parametrize(
    ("written", "result", "kinds"),
    [
        ("2 + 3 × 4", 20, {"left_to_right"}),
        ("10 − 3 + 2", 5, {"addition_first"}),
        ("2 + 3 × 4", 15, set()),
        ("8 ÷ (3 − 3)", 8, set()),
    ],
)
def test_kinds_of_wrong_expression(written, result, kinds):
    assert fitting(trials_of_expression(written, result)) == kinds


def test_a_habit_needs_more_repeats_the_likelier_the_slip():
    carry, one_short = trials("27 + 8 = 25")["lost_carry"], trials("8 + 5 = 12")["counted_start"]
    assert [is_habit([carry] * n) for n in (2, 3)] == [False, True]
    assert [is_habit([one_short] * n) for n in (7, 8)] == [False, True]
    remainder = trials("13 / 4 = 3")["dropped_remainder"]
    assert [is_habit([remainder] * n) for n in (3, 4)] == [False, True]
    assert not is_habit([remainder, trials("13 / 4 = 4")["dropped_remainder"]] * 4)
    assert not is_habit([carry] * 3 + [trials("27 + 8 = 36")["lost_carry"]] * 30)


@pytest.mark.parametrize("width", [1, 3, 10])
def test_random_slips_of_any_width_are_seldom_called_a_habit(width):
    rng, named = Random(width), 0
    for _ in range(100):
        by_kind = {}
        for _ in range(30):
            a, b, op = rng.randint(6, 12), rng.randint(6, 12), rng.choice("+*")
            value = (a + b if op == "+" else a * b) + rng.choice([-1, 1]) * rng.randint(1, width)
            for kind, trial in trials(f"{a} {op} {b} = {value}").items():
                by_kind.setdefault(kind, []).append(trial)
        named += any(map(is_habit, by_kind.values()))
    assert named <= 3


def habits_after_slips(rng, mistake, width=5):
    """Sixty wrong steps with a two-digit number: half by the mistake, where it applies."""
    profile = Profile()
    for _ in range(60):
        a, op, b = rng.randint(12, 49), rng.choice("+-*"), rng.randint(2, 9)
        [step] = steps(f"{a} {op} {b} = 0")
        slip = step.true_value + rng.choice([-1, 1]) * rng.randint(1, width)
        value = (mistake(a, op, b) if rng.random() < 0.5 else None) or slip
        learn(profile, [Observation(Kind.STEP, step.question, Fraction(value))], None)
    return set(profile.habits())


@pytest.mark.parametrize("kind", ["tens_not_reduced", "tens_for_ones", "lost_carry_in_product"])
def test_a_mistake_with_tens_is_named_among_random_slips(kind):
    named = [habits_after_slips(Random(seed), IN_STEPS[kind]) for seed in range(20)]
    assert named.count({kind}) >= 15


@pytest.mark.parametrize("width", [3, 10, 30])
def test_random_slips_with_tens_are_seldom_called_a_habit(width):
    named = [habits_after_slips(Random(seed), lambda *_: None, width) for seed in range(50)]
    assert sum(map(bool, named)) <= 1


def test_rounding_either_way_is_no_habit():
    up, down = (trials(f"13 / 4 = {value}")["rounded_up"] for value in (4, 3))
    assert [is_habit([up] * n) for n in (3, 4)] == [False, True]
    assert not is_habit([up, down] * 4)
