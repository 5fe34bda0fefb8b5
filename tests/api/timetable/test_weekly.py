"""A weekly repeat, as the sweep and its task carry it on."""

from datetime import date, timedelta

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from classroom import jobs, tasks
from classroom.models import Holiday, WeeklyRepeat
from classroom.services import clock, erasing, roster, sweeping, timetable, weekly, years
from tests.support.clients import API
from tests.support.forms import form_with
from tests.support.school import undone
from tests.support.timetable import seen_by, times_in

MONDAY_TO_FRIDAY = {"opens_at": "2030-03-04T09:00", "due_at": "2030-03-08T18:00"}


@pytest.fixture(autouse=True)
def _worker(monkeypatch):
    """Each weekly task is run twice, as it is sent."""

    def send(task, *arguments):
        if task == jobs.ASSIGN_WEEKLY:
            tasks.assign_weekly(*arguments)
            tasks.assign_weekly(*arguments)

    monkeypatch.setattr(jobs, "send", send)


@pytest.fixture
def every_week(assign):
    def start(**body):
        first = assign(**MONDAY_TO_FRIDAY | {"repeat_weekly": True} | body)
        return f"{API}weekly-repeats/{first['weekly_repeat']}/"

    return start


@pytest.fixture
def sweep_at(at):
    def sweep(*moments):
        for each in moments:
            weekly.sweep(at(each))

    return sweep


def starts_in(classroom):
    return [opens[:5] for opens, _due in times_in(classroom)]


def test_each_week_is_its_own_at_the_same_times_through_a_clock_change(
    at, every_week, classroom, enrolment
):
    every_week(opens_at="2030-03-18T09:00", due_at="2030-03-22T18:00", game="facts", rounds=30)
    for moment in ("03-25 08:00", "03-25 08:59", "04-01 08:59"):
        at(moment)
        sweeping.sweep()
    assert times_in(classroom)[1:] == [
        ("03-25 09:00", "03-29 18:00"),
        ("04-01 09:00", "04-05 18:00"),
    ]
    assert {(each.game, each.rounds) for each in classroom.assignments.all()} == {("facts", 30)}
    assert len(seen_by(enrolment)) == 2
    at("04-01 09:00")
    assert len(seen_by(enrolment)) == 3


def test_a_start_in_the_hour_that_clocks_skip_does_not_drift(every_week, sweep_at, classroom):
    every_week(opens_at="2030-03-24T01:30", due_at="2030-03-24T02:15")
    sweep_at("03-31 02:28", "04-07 01:30")
    assert times_in(classroom)[1:] == [
        ("03-31 02:30", "03-31 02:30"),
        ("04-07 01:30", "04-07 02:15"),
    ]


def test_a_laptop_that_wakes_makes_only_the_current_week(at, every_week, classroom):
    every_week()
    clock.restart(at("04-10 08:30"))
    assert starts_in(classroom) == ["03-04", "04-08"]


def test_a_week_that_is_already_due_is_never_made(every_week, sweep_at, classroom):
    every_week()
    sweep_at("03-23 12:00", "03-25 09:00")
    assert starts_in(classroom) == ["03-04", "03-25"]


@settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    zone=st.sampled_from(["Pacific/Kiritimati", "America/Santiago", "Pacific/Pago_Pago"]),
    gaps=st.lists(st.integers(1, 500), min_size=4, max_size=8),
)
def test_whenever_it_is_swept_the_current_week_is_there_once(at, classroom, zone, gaps):
    now = at("03-05 12:00")
    with undone():
        roster.change_class(classroom, time_zone=zone)
        timetable.assign([classroom], opens_at=date(2030, 3, 4), repeat_weekly=True)
        mondays = {date(2030, 3, 4)}
        for hours in gaps:
            now += timedelta(hours=hours)
            now = at(f"{now:%m-%d %H:%M}")
            weekly.sweep(now)
            today = now.astimezone(classroom.zone).date()
            mondays.add(today - timedelta(days=today.weekday()))
        assert times_in(classroom) == [
            (f"{day:%m-%d} 00:00", f"{day + timedelta(days=6):%m-%d} 23:59")
            for day in sorted(mondays)
        ]


def test_with_no_start_later_weeks_open_as_that_weekday_begins(assign, sweep_at, classroom):
    assign(repeat_weekly=True, due_at="2030-03-06")
    sweep_at("03-11 00:00")
    assert ("03-11 00:00", "03-13 23:59") in times_in(classroom)


def test_a_start_weeks_back_gives_no_backlog(every_week, sweep_at, classroom):
    every_week(opens_at="2030-02-04T07:00")
    sweep_at("03-04 08:01", "03-11 07:00")
    assert times_in(classroom)[1:] == [("03-11 07:00", "03-15 18:00")]


def test_with_no_due_date_a_newcomer_gets_only_this_week(assign, sweep_at, classroom):
    assign(repeat_weekly=True, opens_at="2030-02-25T09:00")
    sweep_at("03-04 09:00", "03-11 09:00")
    assert [due for _opens, due in times_in(classroom)] == ["03-10 23:59", "03-17 23:59"]
    assert len(seen_by(roster.add_students(classroom, ["Lynx"])[0])) == 1


def test_holidays_are_skipped(every_week, sweep_at, classroom, as_teacher):
    path = every_week()
    Holiday.objects.create(classroom=classroom, first_day="2030-03-09", last_day="2030-03-18")
    assert as_teacher.get(path).json()["opens_at"].startswith("2030-03-25")
    sweep_at("03-11 09:00", "03-18 09:00", "03-19 09:00", "03-25 09:00")
    assert starts_in(classroom) == ["03-04", "03-25"]


@pytest.mark.parametrize("sweeps", [("03-18 09:00", "03-25 09:00"), ("03-26 09:00",)])
def test_no_week_starts_after_its_last_day(every_week, sweep_at, classroom, sweeps):
    every_week(repeat_until="2030-03-18")
    sweep_at(*sweeps)
    assert starts_in(classroom) == ["03-04", "03-18"][: len(sweeps)]
    assert not WeeklyRepeat.objects.exists()


@pytest.mark.parametrize(("is_weekly", "until"), [(True, "2030-03-10"), (False, "2030-04-01")])
def test_a_bad_last_day_saves_nothing(assign, classroom, is_weekly, until):
    assert [*assign(400, repeat_weekly=is_weekly, repeat_until=until)["fields"]] == ["repeat_until"]
    assert not classroom.assignments.exists()


def test_a_change_to_one_week_stays_there(every_week, sweep_at, classroom, as_teacher):
    every_week(title="Homework")
    changes = {"title": "Once", "due_at": "2030-03-10", "rounds": 3, "archived": True}
    as_teacher.patch(f"{API}assignments/{classroom.assignments.get().id}/", changes)
    sweep_at("03-11 09:00")
    week = classroom.assignments.first()
    assert (week.title, week.rounds, week.archived_at) == ("Homework", 10, None)
    assert times_in(classroom)[1] == ("03-11 09:00", "03-15 18:00")


def test_a_change_to_the_repeat_is_for_later_weeks(every_week, sweep_at, classroom, as_teacher):
    path = every_week(title="Homework")
    changes = {"title": "Tables", "opens_at": "2030-03-12T15:00", "focus": "tables", "tables": [7]}
    assert as_teacher.patch(path, changes).json()["tables"] == [7]
    for bad in ({"opens_at": "2030-03-01"}, {"due_at": "2030-03-11"}, {"until": "2030-03-11"}):
        assert [*as_teacher.patch(path, bad).json()["fields"]] == [*bad]
    sweep_at("03-11 09:00", "03-19 15:00")
    assert times_in(classroom) == [("03-04 09:00", "03-08 18:00"), ("03-19 15:00", "03-23 18:00")]
    weeks = [(each.title, each.settings["tables"]) for each in classroom.assignments.all()]
    assert weeks == [("Tables", [7]), ("Homework", [])]


@pytest.mark.parametrize(("when", "kept"), [("03-04 08:30", 0), ("03-04 09:30", 1)])
def test_stopping_keeps_only_what_has_opened(
    at, every_week, sweep_at, enrolment, as_teacher, when, kept
):
    path = every_week()
    at(when)
    assert as_teacher.delete(path).status_code == 204
    sweep_at("03-11 09:00")
    assert len(seen_by(enrolment)) == kept


def test_an_archived_class_makes_none_until_it_is_back(every_week, sweep_at, classroom):
    every_week()
    years.archive(classroom)
    sweep_at("03-11 09:00")
    weekly.assign_current(classroom.id)
    years.archive(classroom, False)
    sweep_at("03-19 09:00")
    assert starts_in(classroom) == ["03-04", "03-18"]


def test_it_keeps_its_times_in_a_new_zone(every_week, sweep_at, classroom):
    every_week()
    roster.change_class(classroom, time_zone="Asia/Tokyo")
    sweep_at("03-11 00:00")
    assert times_in(classroom)[1] == ("03-11 09:00", "03-15 18:00")


def test_chosen_students_keep_it_while_they_stay(every_week, sweep_at, classroom, enrolment, wren):
    every_week(students=[wren.student_id])
    sweep_at("03-11 09:00")
    assert (len(seen_by(wren)), seen_by(enrolment)) == (2, [])
    erasing.remove_student(wren)
    sweep_at("03-18 09:00")
    assert starts_in(classroom) == ["03-04", "03-11"]


def test_a_page_left_open_over_a_new_week_changes_only_what_was_typed(
    every_week, sweep_at, classroom, browser
):
    every_week()
    page = f"/teach/classes/{classroom.id}/weekly/{WeeklyRepeat.objects.get().id}/"
    form = form_with("until", browser.get(page))
    sweep_at("03-11 09:00")
    assert browser.post(page, form | {"title": "Tables"}).status_code == 302
    repeat = WeeklyRepeat.objects.get()
    assert (repeat.title, repeat.next_day, repeat.due_days) == ("Tables", date(2030, 3, 18), 4)
