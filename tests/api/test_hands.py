import pytest
from rest_framework.test import APIClient

from games.rules.cards import JOKER
from games.rules.expression import judge
from tests.support.clients import API

CHECK = f"{API}hands/check/"


def test_a_hand_is_solved_and_its_answer_judged(as_teacher):
    asked = {"hand": [3, 8, 13, 1, None], "result": 47, "answer": "3 x K"}
    found = as_teacher.post(CHECK, asked).json()
    assert (found["verdict"]["outcome"], found["verdict"]["reason"]) == ("wrong", "3 × 13 is 39.")
    for name, cards in (("easiest", 3), ("most_cards", 5)):
        verdict = judge(found[name]["expression"], [3, 8, 13, 1, JOKER], 47)
        assert verdict.outcome == "correct"
        assert verdict.cards_used == found[name]["cards_used"] == cards
        assert found[name]["steps"][-1]["value"] == 47


def test_there_is_no_way_only_if_fractions_give_none(as_teacher):
    asked = {"hand": [2, 2, 5, 6], "result": 27}
    assert as_teacher.post(CHECK, asked).json()["easiest"]["steps"][0]["value"] == "5/2"
    without_division = as_teacher.post(CHECK, {**asked, "operators": "+-*"}).json()
    assert without_division == {"verdict": None, "easiest": None, "most_cards": None}


@pytest.mark.parametrize(
    "bad",
    [
        {"hand": [1]},
        {"hand": [1, 2, 3, 4, 5, 6]},
        {"hand": [None, None, None]},
        {"hand": [3, 14]},
        {"hand": "3 8"},
        {"result": 101},
        {"operators": "^"},
    ],
)
def test_a_bad_field_is_named(as_teacher, bad):
    response = as_teacher.post(CHECK, {"hand": [3, 8], "result": 24, **bad})
    assert {path.split(".")[0] for path in response.json()["fields"]} == bad.keys()


def test_students_cannot_have_their_hands_solved(as_student):
    asked = {"hand": [3, 8], "result": 24}
    assert [each.post(CHECK, asked).status_code for each in (as_student, APIClient())] == [403, 401]
