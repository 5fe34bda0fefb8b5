from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from classroom.services import roster
from tests.support.clients import API, Player

LONDON = ZoneInfo("Europe/London")  # Its clocks go forward on 31 March 2030.


@pytest.fixture
def at(monkeypatch):
    def set_clock(text):
        moment = datetime.fromisoformat(text).replace(tzinfo=LONDON)
        monkeypatch.setattr(timezone, "now", lambda: moment)

    set_clock("2030-03-25 09:00")
    return set_clock


@pytest.fixture
def path(at, classroom, enrolment, as_teacher):
    roster.add_students(classroom, ["Wren"])
    body = {"classroom": classroom.id, "due_at": "2030-03-28T18:00", "rounds": 2}
    return f"{API}assignments/{as_teacher.post(f'{API}assignments/', body).json()['id']}/"


def local(moment):
    return moment and f"{datetime.fromisoformat(moment).astimezone(LONDON):%d %b %H:%M}"


def work_in(client, path):
    rows = client.get(f"{path}students/").json()["results"]
    return [(row["status"], row["is_late"], local(row["due_at"])) for row in rows]


def test_seven_more_days_from_18_00_is_18_00_across_a_clock_change(at, path, enrolment, as_teacher):
    as_teacher.patch(f"{path}students/{enrolment.student_id}/", {"extend_days": 7})
    at("2030-03-28 18:01")
    assert work_in(as_teacher, path) == [
        ("not_started", False, "04 Apr 18:00"),
        ("not_started", True, "28 Mar 18:00"),
    ]
    as_teacher.patch(path, {"extend_days": 1})
    assert [due for *_, due in work_in(as_teacher, path)] == ["04 Apr 18:00", "29 Mar 18:00"]
    as_teacher.patch(path, {"due_at": "2030-04-10"})
    assert [due for *_, due in work_in(as_teacher, path)] == ["10 Apr 23:59"] * 2


def test_an_extension_of_work_long_overdue_counts_from_today(at, path, as_teacher):
    at("2030-05-01 00:30")
    assert local(as_teacher.patch(path, {"extend_days": 7}).json()["due_at"]) == "08 May 18:00"


def test_an_excused_student_is_neither_asked_nor_counted_nor_late(
    at, path, enrolment, as_teacher, as_student
):
    own = f"{path}students/{enrolment.student_id}/"
    as_teacher.patch(own, {"excused": True})
    assert as_student.get(f"{API}me/assignments/").json()["count"] == 0
    as_teacher.patch(own, {"excused": False})
    assert as_student.get(f"{API}me/assignments/").json()["count"] == 1
    as_teacher.patch(own, {"excused": True})
    at("2030-04-01 09:00")
    assert work_in(as_teacher, path)[0][:2] == ("excused", False)
    assert as_teacher.get(path).json()["assigned"] == 1


def test_how_it_is_played_can_change_only_until_someone_starts(
    classroom, path, as_teacher, as_student
):
    assert as_teacher.patch(path, {"rounds": 5}).json()["rounds"] == 5
    assert Player(as_student, classroom.assignments.get()).game["rounds"] == 5
    refused = as_teacher.patch(path, {"rounds": 6, "title": "New", "archived": True})
    assert list(refused.json()["fields"]) == ["rounds"]
    assert as_teacher.get(path).json()["archived_at"] is None
    assert as_teacher.patch(path, {"rounds": 5, "title": "New"}).json()["title"] == "New"


def test_repeating_gives_as_many_days_again(at, path, as_teacher):
    at("2030-03-29 23:30")
    again = as_teacher.post(f"{path}repeat/").json()
    assert (local(again["due_at"]), again["rounds"], again["assigned"]) == ("01 Apr 18:00", 2, 2)


@pytest.mark.parametrize(
    "body",
    [
        {"extend_days": 0},
        {"due_at": "2020-01-01"},
        {"due_at": None, "extend_days": 1},
        {"focus": "tables"},
    ],
)
def test_bad_changes_are_refused(path, as_teacher, body):
    before = as_teacher.get(path).json()
    assert as_teacher.patch(path, body).json()["code"] == "invalid"
    assert as_teacher.get(path).json() == before
