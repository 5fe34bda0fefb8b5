"""How a contest is agreed, scored and finished."""

from datetime import timedelta
from random import Random

import pytest
from django.core.exceptions import ValidationError

from classroom.accounts import teachers
from classroom.models import Classroom, Contest, Enrolment, School, Teacher
from classroom.reports import contests as reading
from classroom.reports import races, week
from classroom.services import contest_days, contests, enrolling, erasing, roster, routines, years
from tests.support.contests import class_of, note_deals
from tests.support.daily import MONDAY, day

WEEK, NEXT_WEEK = MONDAY.date(), day(7).date()


@pytest.fixture
def lead(db):
    Teacher.objects.filter(id=teachers.add("lead").id).update(is_lead=True)
    return Teacher.objects.get(username="lead")


@pytest.fixture
def oak(teacher):
    return class_of(teacher, "Oak", 4)


@pytest.fixture
def elm(db):
    return class_of(teachers.add("neighbour"), "Elm", 2)


@pytest.fixture
def contest(lead, oak, elm):
    return contests.set_for(lead, [oak, elm], WEEK, MONDAY)


def scores(classroom, number):
    [report] = reading.of_class(classroom, day(number))
    return {each.name: each.score for each in report.classes}


def winners(classroom, number=7):
    [report] = reading.of_class(classroom, day(number))
    assert report.state == "finished"
    return [each.name for each in report.classes if each.has_won]


def states(classroom):
    return [each.state for each in reading.of_class(classroom, MONDAY)]


def challenge(classroom, rival, monday=WEEK, now=MONDAY):
    return contests.challenge(classroom.teachers.get(), classroom, rival, monday, now)


@pytest.mark.parametrize("seed", range(4))
def test_size_ability_guessing_and_extra_play_do_not_change_the_score(lead, teacher, seed):
    random = Random(seed)
    size, times = random.randint(2, 5), random.randint(2, 4)
    small = class_of(teacher, "Small", size, level=random.randint(1, 2))
    large = class_of(teacher, "Large", size * times, level=random.randint(4, 6))
    contests.set_for(lead, [small, large], WEEK, MONDAY)
    for number in range(5):
        done = random.randint(0, size)
        note_deals(small, number, slice(done))
        note_deals(large, number, slice(done * times))
        noise = random.choice([{"is_guessed": True}, {"is_extra": True}, {"finished_at": None}])
        note_deals(large, number, **noise)
        note_deals(large, number, is_last=False)
        if random.random() < 0.5:
            contest_days.sweep(day(number))
        in_grid = sum(each.done for each in week.of_class(large, now=day(number)).students)
        expected = 100 * in_grid // (5 * size * times)
        assert scores(small, number) == {"Small": expected, "Large": expected}


def test_each_class_is_measured_against_its_own_school_days(lead, oak, elm):
    routines.add_holiday(elm, day(2).date(), day(4).date(), day(-3))
    contests.set_for(lead, [oak, elm], WEEK, MONDAY)
    for number in range(6):
        note_deals(oak, number)
    note_deals(elm, 0)
    note_deals(elm, 1)
    assert scores(oak, 1) == {"Oak": 40, "Elm": 100}
    contest_days.sweep(day(5))
    assert sorted(winners(oak)) == ["Elm", "Oak"]


def test_days_follow_the_routine_until_the_week_begins_and_then_stay(lead, oak, elm):
    contests.set_for(lead, [oak, elm], WEEK, day(-3))
    routines.change(oak, day(-1), days=[0, 1, 2, 3])
    note_deals(oak, 0)
    assert scores(oak, 0)["Oak"] == 25
    routines.change(oak, day(0), days=[0])
    routines.add_holiday(oak, day(1).date(), day(4).date(), day(0))
    assert scores(oak, 0)["Oak"] == 25


def test_turning_off_a_poor_day_before_a_contest_does_not_hide_it(lead, oak, elm):
    note_deals(oak, 0, slice(1))
    note_deals(oak, 1)
    routines.change(oak, day(1), days=[1])
    contests.set_for(lead, [oak, elm], WEEK, day(1))
    assert scores(oak, 1)["Oak"] == 62


@pytest.mark.parametrize(("set_on", "expected"), [(1, 75), (2, 100)])
def test_the_day_that_deals_were_turned_on_is_not_missed_once_over(
    lead, oak, elm, set_on, expected
):
    routines.change(oak, day(-3), enabled=False)
    routines.change(oak, day(1), enabled=True)
    contests.set_for(lead, [oak, elm], WEEK, day(set_on))
    for number in (2, 3, 4):
        note_deals(oak, number)
    assert scores(oak, 4)["Oak"] == expected


@pytest.mark.parametrize("repeats", [0, 2])
def test_a_challenger_and_a_later_rival_are_spared_the_same_first_day(oak, elm, repeats):
    for each in (oak, elm):
        routines.change(each, day(-3), enabled=False)
        routines.change(each, day(1), enabled=True)
    made = challenge(oak, elm, now=day(1))
    contest_days.sweep(day(2))
    for _ in range(repeats):
        challenge(oak, elm, now=day(2))
    contests.accept(made, elm, day(2))
    for number in (2, 3, 4):
        note_deals(oak, number)
        note_deals(elm, number)
    assert scores(oak, 4) == {"Oak": 100, "Elm": 100}


def test_repeating_a_challenge_keeps_each_count_on_its_day(oak, elm):
    made = challenge(oak, elm)
    note_deals(oak, 0)
    contest_days.sweep(day(2))
    routines.change(oak, day(2), days=[0, 2, 3, 4])  # Nobody played on Tuesday.
    challenge(oak, elm, now=day(2))
    contests.accept(made, elm, day(2))
    for number in (2, 3, 4):
        note_deals(oak, number)
    assert scores(oak, 4)["Oak"] == 80


def test_a_child_counts_on_the_days_that_they_were_there(contest, oak, elm):
    note_deals(oak, 0, slice(2))
    contest_days.sweep(day(1))
    erasing.remove_student(oak.enrolments.last())
    [newcomer] = roster.add_students(oak, ["Otter"])
    Enrolment.objects.filter(id=newcomer.id).update(joined_at=day(1))
    assert scores(oak, 1)["Oak"] == 10  # Monday's two of four stand.
    note_deals(oak, 1, slice(3))
    assert scores(oak, 1)["Oak"] == 30  # The day of joining is not held against the class.
    note_deals(oak, 2, slice(3))
    assert scores(oak, 2)["Oak"] == 45


def test_a_new_class_counts_all_its_children_from_their_first_day(contest, oak):
    oak.enrolments.update(joined_at=day(1))
    note_deals(oak, 1, slice(1))
    assert scores(oak, 1)["Oak"] == 6  # A quarter of one day in four.


def test_a_child_in_both_classes_helps_both(contest, oak, elm):
    enrolling.enrol(elm, [oak.enrolments.first().student])
    elm.enrolments.update(joined_at=None)
    note_deals(oak, 0, slice(1))
    assert scores(oak, 0) == {"Oak": 5, "Elm": 6}


def test_it_finishes_once_the_last_day_is_over_in_every_zone(lead, teacher, oak):
    west = class_of(teacher, "West", 1, time_zone="Pacific/Honolulu")
    contests.set_for(lead, [oak, west], WEEK, day(1))
    contest_days.sweep(day(5) + timedelta(hours=2, minutes=30))  # Half past midnight there.
    assert not Contest.objects.get().is_finished
    note_deals(west, 4)
    contest_days.sweep(day(5) + timedelta(hours=3))
    assert winners(oak) == ["West"]


def test_a_result_stands_whatever_happens_later(contest, oak, elm):
    note_deals(oak, 0, slice(1))
    note_deals(elm, 0)
    contest_days.sweep(day(5))
    note_deals(oak, 1)
    erasing.remove_student(oak.enrolments.first())
    years.archive(elm)
    for act in (lambda: contests.withdraw(contest, oak), lambda: contests.call_off(contest)):
        with pytest.raises(ValidationError, match="result stands"):
            act()
    contest_days.sweep(day(6))
    assert scores(oak, 7) == {"Elm": 20, "Oak": 5}
    erasing.erase_class(elm)
    assert (scores(oak, 7), winners(oak)) == ({"": 20, "Oak": 5}, [""])


def test_nobody_wins_a_week_in_which_nobody_played(contest, oak):
    contest_days.sweep(day(5))
    assert winners(oak) == []


@pytest.mark.parametrize("leave", [years.archive, erasing.erase_class])
def test_a_class_that_goes_midway_is_out(contest, oak, elm, leave):
    leave(elm)
    assert states(oak) == races.of_class(oak, MONDAY) == []
    contest_days.sweep(day(5))
    assert not Contest.objects.exists()


def test_a_class_that_changes_school_is_seen_no_more(contest, oak, elm):
    Classroom.objects.filter(id=elm.id).update(school=School.objects.create(name="Other"))
    assert states(oak) == races.of_class(oak, MONDAY) == []


def test_every_class_that_cannot_take_part_is_named(contest, lead, teacher, oak):
    empty, off = class_of(teacher, "Empty", 0), class_of(teacher, "Off", 1)
    routines.change(off, enabled=False)
    with pytest.raises(ValidationError) as refusal:
        contests.set_for(lead, [oak, empty, off], WEEK, MONDAY)
    assert [each.split(":")[0] for each in refusal.value.messages] == [
        "Empty has no students yet.",
        "Oak is already in a contest that week.",
        "Off has no Daily Deal that week",
    ]
    assert Contest.objects.get() == contest


def test_only_this_week_or_next_can_be_chosen(oak, elm):
    for number in (-7, 1, 14):
        with pytest.raises(ValidationError, match="this week or next"):
            challenge(oak, elm, day(number).date())
    with pytest.raises(ValidationError, match="no school days left"):
        challenge(oak, elm, now=day(5))
    assert not Contest.objects.exists()


def test_a_challenge_shows_no_score_and_no_race_until_it_is_accepted(lead, oak, elm):
    made = challenge(oak, elm)
    assert challenge(oak, elm) == made
    contests.accept(made, oak, MONDAY)  # Its sender cannot answer it.
    assert scores(oak, 0) == {"Oak": None, "Elm": None}
    assert races.of_class(oak, MONDAY) == reading.in_school(lead, MONDAY).listed == []
    contests.accept(made, elm, MONDAY)
    assert states(oak) == ["running"]


def test_two_teachers_who_challenge_each_other_have_agreed(oak, elm):
    assert challenge(oak, elm, NEXT_WEEK) == challenge(elm, oak, NEXT_WEEK)
    assert states(oak) == ["coming"]


def test_a_teacher_of_both_needs_no_leave_and_other_challenges_end(teacher, oak, elm):
    challenge(elm, oak)
    challenge(oak, class_of(teacher, "Ash", 1))
    assert (states(oak), states(elm)) == (["running"], [])


def test_an_unanswered_challenge_lapses(oak, elm):
    challenge(oak, elm)
    contest_days.sweep(day(4))
    assert Contest.objects.exists()
    contest_days.sweep(day(5))
    assert not Contest.objects.exists()


def test_children_see_the_best_other_class_and_never_the_last(lead, teacher, oak, elm):
    ash = class_of(teacher, "Ash", 1)
    contest = contests.set_for(lead, [oak, elm, ash], WEEK, MONDAY)
    note_deals(oak, 0, slice(1))
    note_deals(elm, 0)
    rivals = [races.of_class(each, MONDAY)[0].rival.name for each in (oak, elm, ash)]
    assert rivals == ["Elm", "Oak", "Elm"]
    contests.withdraw(contest, elm)
    assert scores(oak, 0) == {"Oak": 5, "Ash": 0}


def test_children_see_a_result_until_wednesday_beneath_any_new_race(contest, lead, oak, elm):
    contests.set_for(lead, [oak, elm], NEXT_WEEK, MONDAY)
    contest_days.sweep(day(5))
    shown = {n: [each.is_finished for each in races.of_class(oak, day(n))] for n in (6, 7, 9, 10)}
    assert shown == {6: [True], 7: [False, True], 9: [False, True], 10: [False]}


def test_a_childs_home_costs_one_query_or_three_with_a_race(
    lead, oak, elm, django_assert_num_queries
):
    with django_assert_num_queries(1):
        races.of_class(oak, day(3))
    contests.set_for(lead, [oak, elm], WEEK, MONDAY)
    contest_days.sweep(day(3))
    with django_assert_num_queries(3):
        assert races.of_class(oak, day(3))
