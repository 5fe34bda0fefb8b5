"""A class's holidays, and the weeks of its plan."""

from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from activities.flip.questions import facts_dealt
from classroom.models import Holiday, Routine
from classroom.models.totals import monday_of
from classroom.reports import routine
from classroom.services import daily, roster, routines, years
from games.stores import flip_games
from tests.support.daily import day, play_deal, play_game
from tests.support.flip_class import is_a_seven


def week_on(classroom, number):
    return routine.of_class(classroom, day(number)).plan_week


def holiday(classroom, first, last, on=0):
    return routines.add_holiday(classroom, day(first).date(), day(last).date(), day(on))


def test_a_plan_skips_a_week_that_is_all_holiday_and_then_ends(classroom):
    routines.change(classroom, day(2), plan="england_4")
    holiday(classroom, 7, 11)
    holiday(classroom, 21, 24)

    assert [week_on(classroom, n) for n in (0, 4, 5, 9, 14, 25, 28)] == [1, 1, 2, 2, 2, 3, 4]
    assert [week_on(classroom, 7 * n) for n in (36, 37)] == [36, None]
    assert routine.Calendar.of(Routine.of(classroom)).focus_on(day(7 * 37).date()) == {}


def test_a_plan_chosen_at_the_weekend_starts_on_monday(classroom):
    routines.change(classroom, day(6), plan="common_core_3", plan_week=10)
    focus = routine.of_class(classroom, day(6)).focus

    assert (focus.number, focus.monday, focus.title) == (10, day(7).date(), "Dividing by 4")

    routines.change(classroom, day(6), days=[])

    assert week_on(classroom, 14) == 11


def test_the_class_keeps_its_week_when_an_old_holiday_is_removed(classroom):
    routines.change(classroom, day(0), plan="england_4")
    past, present = holiday(classroom, 7, 18), holiday(classroom, 28, 39)

    routines.remove_holiday(past, day(22))
    assert week_on(classroom, 22) == 2

    routines.remove_holiday(present, day(29))
    assert [week_on(classroom, 29), week_on(classroom, 36)] == [3, 4]


@settings(max_examples=30)
@given(
    st.sets(st.integers(0, 6), min_size=1),
    st.lists(st.tuples(st.integers(-60, 200), st.integers(0, 40)), max_size=6),
    st.integers(1, 36),
)
def test_a_plan_has_every_school_week_between_its_first_and_last(days, holidays, at):
    stored = Routine(days=days, weeks=[{}] * 36, anchor_week=at, anchor_monday=day(0).date())
    away = [Holiday(first_day=day(a).date(), last_day=day(a + n).date()) for a, n in holidays]
    calendar = routine.Calendar(stored, away)
    first, *_rest, last = mondays = calendar.mondays()
    between = (first + timedelta(number) for number in range((last - first).days + 7))

    assert len(mondays) == 36
    assert mondays == sorted({monday_of(each) for each in between if calendar.is_on(each)})
    assert calendar.week_at(day(0).date()) == at


def test_the_weeks_focus_is_laid_over_the_deals_facts_alone(classroom, enrolment):
    routines.change(classroom, day(0), plan="england_4", minutes=3)
    routines.change_week(classroom, 1, "both_by", [7])
    play_deal(enrolment, day(0))
    facts = play_game(daily.play(enrolment, day(1)), day(1))
    asked = facts_dealt(flip_games.state_of(facts.game))

    assert 0.25 < sum(map(is_a_seven, asked)) / len(asked) < 0.8
    assert (
        daily.play(enrolment, day(1)).settings == daily.practise(enrolment, day(1)).settings == {}
    )


def test_holidays_have_limits(classroom, monkeypatch):
    monkeypatch.setattr(routines, "MOST_HOLIDAYS", 2)
    longest = holiday(classroom, 0, 119)
    holiday(classroom, 3, 3)

    assert holiday(classroom, 0, 119) == longest
    for days, words in {(0, 120): "120 days", (1, 0): "before", (5, 6): "up to 2"}.items():
        with pytest.raises(ValidationError, match=words):
            holiday(classroom, *days)
    assert classroom.holidays.count() == 2


def test_a_copy_is_the_other_classs_own(teacher, classroom):
    other = roster.create_class(teacher, name="Other", time_zone="Europe/London")
    holiday(other, 1, 2)
    holiday(classroom, 7, 11)
    routines.change(classroom, day(0), plan="england_2", plan_week=5, minutes=10, days=[1, 3])
    routines.change_week(classroom, 6, "squares", [])

    routines.copy_to(classroom, [other], day(0))
    routines.change_week(classroom, 6, "teens", [])
    copied = routine.of_class(other, day(14))

    assert (copied.minutes, copied.days, copied.focus.topic) == (10, [1, 3], "squares")
    assert [each.first_day for each in copied.holidays] == [day(7).date()]
    assert classroom.holidays.count() == 1


def test_next_years_class_keeps_the_routine_but_not_the_plan(teacher, classroom):
    today = classroom.day_at(timezone.now())
    routines.change(classroom, plan="england_4", minutes=10, days=[0, 2])
    for away in (today - timedelta(9), today + timedelta(9)):
        routines.add_holiday(classroom, away, away)

    kept = routine.of_class(years.carry_forward(classroom, teacher, name="Next"))

    assert (kept.enabled, kept.minutes, kept.days, kept.weeks) == (True, 10, [0, 2], [])
    assert [each.first_day for each in kept.holidays] == [today + timedelta(9)]
    with pytest.raises(ValidationError, match="archived"):
        routines.change(classroom, minutes=3)
