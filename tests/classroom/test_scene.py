"""A class's cards build its scene, toward a goal that fits the class."""

from datetime import datetime
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.utils import timezone

from classroom.models import CardEntry, Routine
from classroom.models.routine import MINUTES
from classroom.reports import scene
from classroom.rewards.class_goal import goal_for
from classroom.rewards.scenes import SCENES
from classroom.services import roster
from tests.support.daily import day

MONDAY = day(0).date()
WEEKDAYS = [0, 1, 2, 3, 4]
LONG_AGO = -30


def win(enrolment, amount, on=MONDAY):
    reason = "won" if amount > 0 else "spent"
    CardEntry.objects.create(student=enrolment.student, day=on, amount=amount, reason=reason)


@pytest.fixture
def children(classroom):
    """Ten, whose goal is 2,100."""
    added = roster.add_students(classroom, [f"Newt {letter}" for letter in "ABCDEFGHIJ"])
    classroom.enrolments.update(joined_at=day(-30))
    Routine.objects.update(days_since={})
    return added


@pytest.mark.parametrize(
    ("joined", "days", "minutes", "cards"),
    [
        ([LONG_AGO] * 30, WEEKDAYS, 5, 6300),
        ([LONG_AGO] * 30, WEEKDAYS, 10, 12600),
        ([LONG_AGO] * 30, WEEKDAYS[:2], 5, 2520),
        ([LONG_AGO] * 30, [], 5, 1260),
        ([LONG_AGO] * 30 + WEEKDAYS, WEEKDAYS, 5, 6300),
        ([3] * 30 + [4], WEEKDAYS, 5, 2520),
        ([LONG_AGO] + [3] * 29, WEEKDAYS, 5, 2520),
        ([LONG_AGO], WEEKDAYS, 5, 210),
        ([], WEEKDAYS, 5, 210),
    ],
)
def test_the_goal_fits_the_class(joined, days, minutes, cards):
    assert goal_for(joined, days, minutes).cards == cards


def test_most_of_a_class_can_reach_it_and_one_child_cannot():
    for size, days, minutes in product([*range(1, 41), 1000], range(1, 6), MINUTES):
        goal = goal_for([LONG_AGO] * size, WEEKDAYS[:days], minutes)
        four_days_in_five = 14 * minutes * days * 4 // 5
        assert goal.counted([four_days_in_five] * (size - size // 5)) >= goal.cards
        assert (goal.counted([10**6]) >= goal.cards) == (size == 1)
        steps = goal.steps(12)
        assert sorted({0, *steps}) == [0, *steps]
        assert steps[-1] == goal.cards


def test_the_scenes_take_turns(classroom):
    turns = {scene.of_class(classroom, day(7 * number)).key for number in range(len(SCENES))}
    assert turns == {each.key for each in SCENES}


@pytest.mark.parametrize("each", SCENES, ids=lambda each: each.key)
def test_each_drawing_has_every_piece(each):
    text = Path(finders.find(f"calcroom/art/scenes/{each.key}.svg")).read_text()
    parts = list(ElementTree.fromstring(text).iter())
    ids, numbers = {part.get("id") for part in parts}, range(1, len(each.pieces) + 1)
    assert {f"built-{number}" for number in [0, *numbers]} <= ids
    assert {f"p{number}" for number in numbers} <= {part.get("class") for part in parts}
    assert {part.get("href")[1:] for part in parts if part.get("href")} <= ids
    assert len(text) < 18_000


def test_a_piece_arrives_at_its_step_and_spending_takes_none_away(classroom, children):
    win(children[0], 174)
    before = scene.of_class(classroom, day(0))
    assert (before.goal, before.built, before.cards_to_next) == (2100, 0, 1)
    win(children[1], 1)
    win(children[0], -150)
    after = scene.of_class(classroom, day(0))
    assert (after.cards, after.built, after.newest_piece) == (175, 1, before.next_piece)
    assert after.picture.endswith(f"{after.key}.svg#built-1")


def test_it_is_finished_together(classroom, children):
    win(children[0], 5000)
    assert scene.of_class(classroom, day(0)).cards == 525
    for child in children[1:]:
        win(child, 200)
    found = scene.of_class(classroom, day(0))
    assert (found.cards, found.built, found.next_piece) == (2325, 12, None)


def test_only_this_class_and_its_own_week_count(teacher, classroom, children):
    other = roster.create_class(teacher, name="Class 5")
    win(roster.add_students(other, ["Heron"])[0], 90)
    win(children[0], 40, day(-1).date())
    win(children[0], 7)
    last_minute, first_minute = (f"2026-10-04T{time}Z" for time in ("22:59", "23:00"))
    assert scene.of_class(classroom, datetime.fromisoformat(last_minute)).cards == 40
    assert scene.of_class(classroom, datetime.fromisoformat(first_minute)).cards == 7


def test_a_newcomer_adds_cards_and_takes_no_piece_away(classroom, children):
    win(children[0], 175)
    [late] = roster.add_students(classroom, ["Heron"])
    classroom.enrolments.filter(student=late.student).update(joined_at=day(2))
    win(late, 5, day(2).date())
    found = scene.of_class(classroom, day(2))
    assert (found.cards, found.goal, found.built) == (180, 2100, 1)
    assert scene.of_class(classroom, day(7)).goal == 2310


def test_the_goal_follows_the_routine(classroom, children):
    classroom.enrolments.update(joined_at=None)  # As an earlier release left them.
    classroom.holidays.create(first_day=day(4).date(), last_day=day(4).date())
    assert scene.of_class(classroom, day(0)).goal == 4 * 420
    Routine.objects.update(days_since=dict.fromkeys("01234", day(2).date().isoformat()))
    assert scene.of_class(classroom, day(2)).goal == 2 * 420
    Routine.objects.all().delete()
    assert scene.of_class(classroom, day(2)).goal == 420


def test_teacher_and_child_see_the_same_and_the_projector_names_nobody(
    classroom, enrolment, as_teacher, as_student, client, teacher
):
    win(enrolment, 20, classroom.day_at(timezone.now()))
    mine = as_student.get("/api/v1/me/scene/").json()
    assert mine == as_teacher.get(f"/api/v1/classes/{classroom.id}/scene/").json()
    assert mine["cards"] == 20
    assert mine["picture"] in as_student.get("/").text
    client.force_login(teacher)
    page = client.get(f"/teach/classes/{classroom.id}/scene/").text
    assert mine["picture"] in page
    assert classroom.join_code in page
    assert "Otter" not in page
