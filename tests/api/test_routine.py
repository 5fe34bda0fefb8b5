import csv
from datetime import timedelta

import pytest

from classroom.models import Routine
from classroom.reports.scope import today_in
from classroom.services import enrolling, roster, years
from tests.support.clients import API
from tests.support.daily import day, every_day, note_deal, play_deal


@pytest.fixture
def url(classroom):
    return f"{API}classes/{classroom.id}/"


def test_the_routine_is_on_for_a_new_class_and_off_for_an_old_one(as_teacher, url):
    new = as_teacher.get(f"{url}routine/").json()
    assert (new["enabled"], new["minutes"], new["days"]) == (True, 5, [0, 1, 2, 3, 4])

    Routine.objects.all().delete()
    assert as_teacher.get(f"{url}routine/").json() == {**new, "enabled": False}

    changed = as_teacher.patch(f"{url}routine/", {"enabled": True, "days": [6, 0, 6]}).json()
    assert changed == {**new, "days": [0, 6]}
    assert as_teacher.patch(f"{url}routine/", changed).json() == changed


@pytest.mark.parametrize(
    "body",
    [
        *({"minutes": 4}, {"enabled": None}, {"days": [7]}, {"days": [0] * 8}, {"days": "0"}),
        *({"plan": "year_9"}, {"plan_week": 1}, {"plan_week": 37, "plan": "england_1"}),
    ],
)
def test_a_bad_change_names_its_field_and_saves_nothing(as_teacher, url, body):
    before = as_teacher.get(f"{url}routine/").json()
    refused = as_teacher.patch(f"{url}routine/", {"minutes": 10, **body})

    assert refused.status_code == 400
    assert [path.split(".")[0] for path in refused.json()["fields"]] == [*body][:1]
    assert as_teacher.get(f"{url}routine/").json() == before


def test_a_weeks_focus_is_kept_until_the_plan_changes(as_teacher, url):
    def second_week(**body):
        return as_teacher.patch(f"{url}routine/", body).json()["weeks"][1]["title"]

    second_week(plan="england_4")
    edit = f"{url}routine/weeks/2/"
    for bad in ({"topic": "times_by"}, {"topic": "doubles", "tables": [2]}):
        assert list(as_teacher.patch(edit, bad).json()["fields"]) == ["tables"]
    assert as_teacher.patch(f"{url}routine/weeks/37/", {"topic": "doubles"}).status_code == 400
    as_teacher.patch(edit, {"topic": "divide_by", "tables": [9, 3, 6]})

    assert second_week(plan="england_4", plan_week=2) == "Dividing by 3, 6 and 9"
    assert second_week(plan="england_1") == "Adding within 5"


def test_a_holiday_takes_the_deal_away_until_it_is_removed(classroom, as_teacher, as_student, url):
    every_day(classroom)
    today = str(today_in(classroom))

    def states():
        [child] = as_teacher.get(f"{url}week/").json()["students"]
        return child["days"][today], as_student.get(f"{API}me/today/").json()["state"]

    made = as_teacher.post(f"{url}routine/holidays/", {"first_day": today, "last_day": today})
    assert as_teacher.get(f"{url}routine/").json()["holidays"] == [made.json()]
    assert states() == ("off", "off")

    as_teacher.delete(f"{url}routine/holidays/{made.json()['id']}/")
    assert states() == ("none", "none")


def test_a_week_has_its_seven_dates_and_its_files_agree(classroom, as_teacher, url, monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: day(9))
    [child] = roster.add_students(classroom, ["=Otter"])
    classroom.enrolments.update(joined_at=day(0))
    note_deal(child, 2)
    note_deal(child, 3, "guessed")

    week = as_teacher.get(f"{url}week/?week=2026-10-11").json()
    sheet = as_teacher.get(f"{url}week.csv?week=2026-10-11").getvalue().decode("utf-8-sig")

    states = ["none", "none", "done", "guessed", "none", "off", "off"]
    assert week["students"][0]["days"] == {str(day(n).date()): s for n, s in enumerate(states)}
    assert week["students"][0]["missed"] == ["2026-10-06", "2026-10-09"]
    assert week["sentence"] == "1 of 4 Daily Deals done. =Otter seemed to be guessing."
    headings, row = csv.reader(sheet.splitlines())
    assert headings[1] == "2026-10-05"
    assert row[:8] == ["'=Otter", "No deal", "Missed", "Done", "Guessed", "Missed", "1", "2"]
    assert as_teacher.get(f"{url}week/?week=9999-12-31").status_code == 400


def test_nobody_has_stopped_playing_in_a_class_that_was_just_carried_forward(
    teacher, classroom, enrolment, as_teacher
):
    student = enrolment.student
    student.created_at -= timedelta(days=300)
    student.save()
    new = years.carry_forward(classroom, teacher, name="Next year")

    def stopped():
        return len(as_teacher.get(f"{API}classes/{new.id}/overview/").json()["stopped"])

    assert stopped() == 0
    new.enrolments.update(joined_at=new.created_at - timedelta(days=7))
    assert stopped() == 1


def test_a_deal_in_their_other_class_counts_as_play(teacher, classroom, enrolment, as_teacher):
    club = roster.create_class(teacher, name="Club")
    student = enrolment.student
    enrolling.enrol(club, [student])
    now = student.created_at
    student.enrolments.update(joined_at=now - timedelta(days=30))

    def stopped():
        overviews = (as_teacher.get(f"{API}classes/{c.id}/overview/") for c in (classroom, club))
        return [len(each.json()["stopped"]) for each in overviews]

    assert stopped() == [1, 1]
    every_day(classroom)
    play_deal(enrolment, now)
    assert stopped() == [0, 0]
