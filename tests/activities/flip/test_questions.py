"""What Flip asks, with simulated children. `benchmarks.facts` does the same at full size."""

from collections import Counter
from random import Random
from statistics import mean

import pytest

from activities.flip import practice, tables_check
from benchmarks import children, facts
from benchmarks.facts import Child, Guesser, Struggler
from classroom.skill.mastery import Mastery, Recalled


def test_a_thousand_checks_obey_the_rules():
    rng, seen = Random(1), set()
    for _ in range(1000):
        asked = tables_check.questions(rng)
        tables = Counter(each.left for each in asked)
        assert len(asked) == len({frozenset((each.left, each.right)) for each in asked}) == 25
        assert all(2 <= tables[table] <= 4 for table in (6, 7, 8, 9, 12))
        assert 3 <= tables[2] + tables[5] + tables[10] <= 7
        for each in asked:
            assert (each.op, each.hidden, each.value) == ("*", "value", each.left * each.right)
            seen.add((each.left, each.right))
    assert seen == {(a, b) for a in range(2, 13) for b in range(2, 13)}


@pytest.mark.slow
def test_a_placement_reads_every_kind_of_child_and_states_fair_chances():
    read = [facts.read_by_placement(kind, 30) for kind in children.KINDS]
    shares = list(map(facts.share_read_right, read))
    assert mean(shares) >= 0.92
    assert min(shares) >= 0.85
    bins = facts.calibration([pair for pairs in read for pair in pairs])
    assert mean(abs(stated - known) for stated, known, count in bins for _ in range(count)) < 0.02
    assert all(abs(stated - known) < 0.08 for stated, known, _count in bins)


@pytest.mark.slow
@pytest.mark.parametrize("strength", facts.STRENGTHS)
def test_practice_is_mostly_right_for_any_child(strength):
    shares = [facts.success_in_practice(strength, Child, Random(seed)) for seed in range(3)]
    assert 0.75 <= mean(shares) <= 0.9


@pytest.mark.slow
def test_a_weak_child_stays_mostly_right_once_lucky_answers_come_up_for_review():
    scores = []
    for rng in map(Random, range(4)):
        child = Child(rng, children.up_to(0.2, rng), level=2)
        scores += [child.play("practice", 60, day, batch=5).score for day in range(1, 7)][3:]
    assert mean(scores) / 60 >= 0.75


@pytest.mark.parametrize(
    ("misses", "right_on_days", "challenge"),
    [
        (2, [1, 2], practice.WHEN_LEARNING),
        (2, [1, 1], practice.USUAL),  # Not yet known to last.
        (1, [1, 2], practice.USUAL),  # Slips.
    ],
)
def test_a_child_is_given_more_only_if_corrections_last(misses, right_on_days, challenge):
    mastery = Mastery()
    for is_right, day in [(False, 1)] * misses + [(True, day) for day in right_on_days]:
        mastery.learn(Recalled(key, is_right, day) for key in ("6*7", "7*8", "7*9", "8*9"))
    assert practice.challenge_for(mastery) == challenge


@pytest.mark.slow
def test_a_weak_table_is_named_and_a_sound_child_is_not():
    rng = Random(1)
    for table in (7, 12, 4):
        assert table in facts.tables_flagged([table], rng, is_placed=True)
    assert not facts.tables_flagged([], rng, is_placed=True)


@pytest.mark.slow
def test_a_struggler_is_not_a_guesser():
    for kind in (Struggler, Guesser):
        called = {facts.is_called_a_guesser(kind, Random(seed)) for seed in range(5)}
        assert called == {kind is Guesser}
