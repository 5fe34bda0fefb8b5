from random import Random

import pytest

from classroom.skill.mistakes import is_habit, trials_of_expression, trials_of_step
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
