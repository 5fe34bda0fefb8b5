import json
from fractions import Fraction
from itertools import combinations
from math import exp, log
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.expression import JOKER, Rules, judge
from games.rules.expression.tree import Operation, calculate, work_out
from games.solvers.expression import costs, difficulty, reachable, solution

CASES = json.loads((Path(__file__).parents[2] / "cases/reachable.json").read_text("utf-8"))
ranks = st.integers(1, 13)
any_rules = st.builds(
    Rules,
    operators=st.sampled_from(["+-", "+-*", "+-*/", "*/"]),
    brackets=st.booleans(),
    copies=st.sampled_from([None, None, 1, 2]),
    whole_steps=st.sampled_from([True, True, False]),
    min_cards=st.sampled_from([2, 2, 3, 4]),
)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['hand']}{case['rules']}")
def test_recorded_case(case):
    found = reachable(case["hand"], Rules(**case["rules"]))
    by_count = {str(n): [result for result in found if n in found[result]] for n in range(2, 6)}
    assert by_count == case["results_by_card_count"]


@given(st.lists(ranks, min_size=3, max_size=4), ranks | st.just(JOKER), any_rules, st.data())
@settings(max_examples=60)
def test_every_solution_passes_the_judge(some, last, rules, data):
    hand = [*some[: 3 if last == JOKER else 4], last]
    found = reachable(hand, rules)
    for result in data.draw(st.lists(st.integers(1, 30) | st.integers(1, 100), min_size=4)):
        way = solution(hand, result, rules)
        assert (way is None) == (result not in found) == (difficulty(hand, result, rules) is None)
        if way is not None:
            verdict = judge(str(way), hand, result, rules)
            assert verdict.outcome == "correct"
            assert verdict.cards_used in found[result]
            assert all(step.value >= 0 for step in verdict.steps)
            assert not rules.whole_steps or all(s.value.denominator == 1 for s in verdict.steps)


@pytest.mark.parametrize("result", [1, 24, 83, 97])
def test_two_jokers(result):
    hand = [1, 1, 2, JOKER, JOKER]
    assert judge(str(solution(hand, result)), hand, result).outcome == "correct"


def every_tree(cards):
    """Each (tree, value) that uses all these (position, rank) cards, by plain enumeration."""
    if len(cards) == 1:
        yield cards[0][1], Fraction(cards[0][1])
    for size in range(1, len(cards)):
        for left in combinations(cards, size):
            right = tuple(card for card in cards if card not in left)
            for a, a_value in every_tree(left):
                for b, b_value in every_tree(right):
                    for op in "+-*/" if cards[0] in left else "-/":
                        value = calculate(a_value, op, b_value)
                        if value is not None and value >= 0:
                            yield Operation(a, op, b), value


def cost_of(tree):
    if isinstance(tree, int):
        return 0
    step = work_out(tree)[-1]
    a, b, v = (int(n) if n.denominator == 1 else n for n in (step.left, step.right, step.value))
    computed = isinstance(tree.left, Operation), isinstance(tree.right, Operation)
    own = costs.step_cost(a, tree.op, b, v, computed)
    return own + cost_of(tree.left) + cost_of(tree.right)


def uses(tree, op):
    return op is None or any(step.op == op and not step.is_trivial for step in work_out(tree))


@given(
    st.lists(ranks, min_size=4, max_size=4, unique=True),
    st.integers(1, 30),
    st.sampled_from([None, None, *"+-*/"]),
)
@settings(max_examples=30)
def test_difficulty_and_easiest_way_agree_with_plain_enumeration(hand, result, must_use):
    parts = [part for size in (2, 3, 4) for part in combinations(enumerate(hand), size)]
    trees = [tree for part in parts for tree, value in every_tree(part) if value == result]
    ways = [cost_of(tree) for tree in trees if uses(tree, must_use)]
    rules = Rules(whole_steps=False, must_use=must_use)
    expected = costs.difficulty_of(sum(exp(-cost) for cost in ways), result) if ways else None
    assert difficulty(hand, result, rules) == pytest.approx(expected)
    assert not ways or cost_of(solution(hand, result, rules)) == pytest.approx(min(ways))


def test_difficulty_of_a_deal_with_one_way_and_of_a_repeated_card():
    one_way = 0.82 * (2 + 0.14 * log(7) + 0.26 * log(56))
    assert difficulty([7, 8], 56) == pytest.approx(one_way)
    twice = difficulty([7, 7, 8], 56, Rules("*"))
    assert twice == pytest.approx(one_way - 0.82 * 0.73 * log(2))


def test_a_joker_is_rated_at_its_best_value():
    rated = [difficulty([7, 9, rank], 40) for rank in range(1, 14)]
    assert difficulty([7, 9, JOKER], 40) == pytest.approx(min(filter(None, rated)))


def test_fractions_are_promised_only_when_the_rules_allow_them():
    assert solution([3, 3, 8, 8], 24, Rules(min_cards=4)) is None
    assert (
        str(solution([3, 3, 8, 8], 24, Rules(min_cards=4, whole_steps=False))) == "8 ÷ (3 − 8 ÷ 3)"
    )


@pytest.mark.parametrize("hand", [[0, 1], [14, 1], ["7", 1], [1] * 7])
def test_a_hand_that_cannot_exist_is_refused(hand):
    with pytest.raises(ValueError, match="card"):
        reachable(hand)
