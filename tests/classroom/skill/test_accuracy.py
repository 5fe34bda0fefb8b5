import pytest

from classroom.skill.accuracy import Tally


def test_wilson_interval():
    assert Tally(15, 20).interval == pytest.approx((0.5678, 0.8726), abs=1e-4)
    assert Tally(9, 9).interval is None


@pytest.mark.parametrize(
    ("tally", "standing"),
    [
        (Tally(0, 0), "not_seen"),
        (Tally(0, 9), "not_enough"),
        (Tally(15, 20), "fine"),
        (Tally(15, 20, threshold=90), "weak"),
        (Tally(150, 200), "weak"),
    ],
)
def test_weak_only_when_the_whole_interval_is_under_the_threshold(tally, standing):
    assert tally.standing == standing
