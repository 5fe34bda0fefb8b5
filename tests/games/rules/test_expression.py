import json
import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.expression import JOKER, Rules, judge, judge_steps
from games.rules.expression.parsing import read
from games.rules.expression.tree import Operation
from tests.support.deals import steps

CASES = json.loads((Path(__file__).parents[2] / "cases/expressions.json").read_text("utf-8"))
HAND = [2, 3, 4, 8, 12]
TO_PYTHON = str.maketrans("×÷−", "*/-")

trees = st.recursive(
    st.integers(1, 13),
    lambda parts: st.builds(Operation, parts, st.sampled_from("+-*/"), parts),
    max_leaves=8,
)


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["text"]))
def test_recorded_case(case):
    verdict = judge(case["text"], case["hand"], case["result"], Rules(**case.get("rules", {})))
    assert verdict.outcome == case["outcome"]
    assert verdict.cards_used == case.get("cards_used", verdict.cards_used)
    assert bool(verdict.reason) == (case["outcome"] != "correct")


@pytest.mark.parametrize(
    "text",
    [
        *("3✖️8", "3️⃣❌8️⃣", "3 х 8", "3∙8", "3＊8", "３ｘ８", "٣×٨", "۳*۸", "३×८", "𝟑×𝟖", "③×⑧"),
        *(
            "12➕8➕4",
            "(12➖4)×3",
            "{12—4}×3",
            "【12ー4】・3",
            "Q×4➗2",
            "12×4∕2",
            "12×4：2",
            "Ｑ×2",
        ),
        *("\u200f3\u00a0×\u20098\u200e", "3×8🟰24", "=3*8", "3×8.", "3×8\n", "03×08", "((3))×8"),
    ],
)
def test_look_alikes_are_read(text):
    assert judge(text, HAND, 24).outcome == "correct"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1²×2", "There are no powers in this game."),
        ("①②×2", "Put a sign between each two numbers."),
        ("½×12", "Cards are whole numbers."),
        ("2,4×12", "Cards are whole numbers."),
        ("4!", "The sign ! is not in this game."),
        ("3×Joker", "Type the number that your Joker stands for."),
        ("3 times 8", "Use numbers and signs, not words."),
        ("3×8)", "There is a ) with no ( before it."),
        ("3×()", "Put something inside the brackets."),
        ("×8", "Put a number before ×."),
        ("3+-8", "Put a number after +."),
        ("3×4=12×2=24", "Write it all in one go. You do not need an = sign."),
        ("12+12", "You have no more 12 cards. Use each card once."),
        ("6×4", "You have no 6 card."),
        ("(" * 5000, "That answer is too long."),
        ("(" * 99 + "3" + ")" * 99, "Use at least 2 cards."),
    ],
)
def test_refusal_says_what_is_wrong(text, reason):
    verdict = judge(text, HAND, 24)
    assert (verdict.outcome, verdict.reason) == ("refused", reason)


def test_wrong_answer_gives_its_exact_value():
    assert judge("2+3*4", HAND, 20).reason == "2 + 3 × 4 is 14."
    assert judge("3/8-2", HAND, 20).reason == "3 ÷ 8 − 2 is −13/8."


def test_plain_card_is_used_before_a_joker():
    assert judge("3×8", [JOKER, 3, 8, 1, 1], 24).positions == (1, 2)


@given(st.text() | st.text("0123456789 +-*/()=AJQKx", max_size=30))
def test_any_text_gets_a_verdict(text):
    verdict = judge(text, [1, 2, 3, JOKER, JOKER], 6)
    assert verdict.outcome == "correct" or verdict.reason.encode()


@settings(max_examples=300)
@given(
    trees,
    st.integers(0, 40),
    st.sampled_from("0123456789 +-*/()=x.K") | st.characters(),
    st.booleans(),
)
def test_a_slip_of_the_finger_is_refused_or_judged_as_python_would(tree, at, key, overtypes):
    text = str(tree)[:at] + key + str(tree)[at + overtypes :]
    verdict = judge(text, [JOKER] * 9, 24)
    assert bool(verdict.reason.encode()) == (verdict.outcome != "correct")
    if verdict.outcome != "refused":
        exact = re.sub(r"\d+", r"Fraction(\g<0>)", verdict.written.translate(TO_PYTHON))
        if verdict.steps:
            assert eval(exact) == verdict.steps[-1].value
            assert (eval(exact) == 24) == (verdict.outcome == "correct")
        else:
            with pytest.raises(ZeroDivisionError):
                eval(exact)


@given(trees)
def test_a_written_tree_reads_back_the_same(tree):
    assert read(str(tree)).expression == tree


@given(st.lists(st.tuples(st.sampled_from("+-*/"), st.integers(1, 13)), min_size=1, max_size=4))
def test_order_of_operations(rest):
    terms = [Fraction(7)]
    for op, number in rest:
        if op in "+-":
            terms.append(Fraction(number if op == "+" else -number))
        else:
            terms[-1] *= number if op == "*" else Fraction(1, number)
    text = "7" + "".join(f"{op}{number}" for op, number in rest)
    assert judge(text, [JOKER] * 5, 1).steps[-1].value == sum(terms)


@pytest.mark.parametrize(
    ("text", "result", "outcome", "cards", "reason"),
    [
        ("7 * 8 = 56; 56 - 6 = 50", 50, "correct", 3, ""),
        ("7 * 8 = 54; 54 - 4 = 50", 50, "wrong", 3, "7 × 8 is 56."),
        ("7 * 8 = 56", 50, "wrong", 2, "You made 56. The Result card is 50."),
        ("7 + 8 = 15; 6 - 4 = 2", 50, "wrong", 2, "You made 2. The Result card is 50."),
        ("7 + 8 = 14; 6 * 4 = 24", 24, "correct", 2, ""),
        ("4 - 7 = -3; -3 + 8 = 5", 5, "correct", 3, ""),
        ("7 / 4 = 7/4; 7/4 * 8 = 14", 14, "correct", 3, ""),
        ("8 - 4 = 4; 4 * 6 = 24", 24, "correct", 3, ""),
        ("4 - 4 = 0; 8 / 0 = 8", 8, "wrong", 3, "We cannot divide by 0."),
        ("7 * 8 = 54; 56 - 6 = 50", 50, "refused", 0, "You have no 56 card."),
        ("7 * 7 = 49", 49, "refused", 0, "You have no more 7 cards. Use each card once."),
    ],
)
def test_steps(text, result, outcome, cards, reason):
    verdict = judge_steps(steps(text), [7, 8, 6, 4, 4], result)
    assert (verdict.outcome, verdict.cards_used, verdict.reason) == (outcome, cards, reason)


@pytest.mark.parametrize(
    "rules", [Rules("+-"), Rules(brackets=False), Rules(min_cards=5), Rules(copies=1)]
)
def test_steps_keep_to_the_rules(rules):
    answer = steps("2 + 3 = 5; 5 + 4 = 9; 9 * 8 = 72")
    assert judge_steps(answer, HAND, 72).outcome == "correct"
    assert judge_steps(answer, HAND, 72, rules).outcome == "refused"


@pytest.mark.parametrize(
    ("text", "outcome"),
    [("12 ÷ 4", "correct"), ("4 − 1", "refused"), ("3 ÷ 1", "refused"), ("4 − 3 ÷ 3", "refused")],
)
def test_a_required_operator_must_do_real_work(text, outcome):
    assert judge(text, [12, 4, 3, 3, 1], 3, Rules(must_use="/")).outcome == outcome


@pytest.mark.parametrize(
    "bad", [{"operators": "^"}, {"copies": 0}, {"min_cards": 1}, {"must_use": "^"}]
)
def test_impossible_rules_are_refused(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        Rules(**bad)


def test_judge_and_solver_import_without_django():
    script = "import sys, games.solvers.expression; assert 'django' not in sys.modules"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_slip_is_corrected_before_a_rule_is_enforced():
    verdict = judge_steps(steps("8 + 8 = 24"), [8, 8, 2, 1], 24, Rules(min_cards=4))
    assert (verdict.outcome, verdict.reason) == ("wrong", "8 + 8 is 16.")


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("2(8+4)", "2 × (8 + 4)"),
        ("(8+4)2", "(8 + 4) × 2"),
        ("(12-4)(3)", "(12 − 4) × 3"),
        ("12+3(4)", "12 + 3 × 4"),
        ("12/3+2(4)", "12 ÷ 3 + 2 × 4"),
        ("(12/4)(8)", "12 ÷ 4 × 8"),
        ("12/(2(3))", "12 ÷ (2 × 3)"),
    ],
)
def test_a_bracket_multiplies_what_is_beside_it(text, written):
    assert judge(text, HAND, 24).written == written


@pytest.mark.parametrize("text", ["12/2(4)", "12/(4-2)3", "12:(2)(4)", "3+(12/2(4))"])
def test_straight_after_dividing_the_sign_is_asked_for(text):
    assert judge(text, HAND, 24).reason.startswith("That can be read two ways.")


def test_an_unwritten_times_sign_counts_as_one():
    assert judge("2(8+4)", HAND, 24, Rules("+-")).reason.startswith("There is no ×")
    assert judge("2(3)(4)", HAND, 24, Rules(copies=1)).reason.startswith("That is too many ×")
    assert judge("2(8+4)", HAND, 24, Rules(must_use="*")).outcome == "correct"


def test_a_card_can_be_used_while_an_equal_tile_waits():
    answer = steps("12 - 8 = 4; 4 * 2 = 8; 4 + 3 = 7")
    assert judge_steps(answer, HAND, 7).positions == (2, 1)
    assert judge_steps(answer, HAND, 7, from_hand=(2,)).positions == (4, 3, 1)
