"""One drill for several classes."""

import pytest

from classroom.accounts import teachers
from classroom.models import Assignment, WeeklyRepeat
from classroom.services import roster, years
from tests.support.clients import API
from tests.support.forms import form_with
from tests.support.timetable import times_in

SEVERAL = f"{API}assignments/several/"


@pytest.fixture
def tokyo(teacher):
    return roster.create_class(teacher, name="Tokyo", time_zone="Asia/Tokyo")


def test_each_has_its_own_in_its_own_zone_and_a_repeat_adds_none(classroom, tokyo, as_teacher):
    body = {"classrooms": [tokyo.id, classroom.id, tokyo.id], "repeat_weekly": True}
    body |= {"opens_at": "2030-03-11T09:00", "due_at": "2030-03-15"}
    first, again = (as_teacher.post(SEVERAL, body, headers={"Idempotency-Key": "1"}) for _ in "12")
    assert first.json() == again.json()
    made = [each["classroom"] for each in first.json()["assignments"]]
    assert made == [str(tokyo.id), str(classroom.id)]
    assert times_in(classroom) == times_in(tokyo) == [("03-11 09:00", "03-15 23:59")]
    assert WeeklyRepeat.objects.count() == 2


def test_a_refusal_for_one_class_names_it_and_assigns_to_none(classroom, tokyo, as_teacher):
    body = {"classrooms": [classroom.id, tokyo.id]}
    passed = as_teacher.post(SEVERAL, body | {"due_at": "2030-03-04T15:00"}).json()
    assert passed["fields"] == {"due_at": ["Tokyo: That time has already passed."]}
    assert as_teacher.post(SEVERAL, body | {"students": []}).status_code == 400
    years.archive(tokyo)
    assert "Tokyo: This class is archived" in as_teacher.post(SEVERAL, body).json()["detail"]
    theirs = roster.create_class(teachers.add("colleague"), name="Theirs")
    assert as_teacher.post(SEVERAL, {"classrooms": [classroom.id, theirs.id]}).status_code == 404
    assert not Assignment.objects.exists()


def test_the_form_acts_once_and_ignores_what_it_was_hiding(classroom, tokyo, enrolment, browser):
    page = f"/teach/classes/{classroom.id}/assign/"
    form = form_with("who", browser.get(page)) | {"other_classes": tokyo.id}
    for _tap in range(2):
        assert browser.post(page, form | {"repeat_until": "2001-01-01"}).status_code == 302
    assert (classroom.assignments.count(), tokyo.assignments.count()) == (1, 1)
    browser.post(page, form | {"who": "chosen", "students": enrolment.student_id})
    assert (classroom.assignments.count(), tokyo.assignments.count()) == (2, 1)
    assert not WeeklyRepeat.objects.exists()
