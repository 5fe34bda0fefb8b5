"""A form that is sent again, or sent from a page that has gone out of date."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.accounts import colleagues, teachers
from classroom.models import Student
from classroom.services import assignments, roster, years
from tests.support.forms import form_with


@pytest.fixture
def desk(client, teacher):
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    return client


@pytest.mark.parametrize("language", ["en", "es"])
def test_stale_settings_leave_the_childrens_levels_alone(
    desk, teacher, classroom, enrolment, language
):
    teachers.set_language(teacher, language)
    url = reverse("class-settings", args=[classroom.id])
    stale = form_with("level", desk.get(url))
    roster.change_class(classroom, level=2, gentle=True, floor=2)
    Student.objects.update(level=3)
    assert desk.post(url, stale | {"name": "4B"}).status_code == 302
    classroom.refresh_from_db()
    assert (classroom.name, classroom.level, classroom.gentle) == ("4B", 2, True)
    assert (classroom.floor, Student.objects.get().level) == (2, 3)


def test_two_changes_to_one_field_are_shown_before_either_is_lost(desk, classroom):
    url = reverse("class-settings", args=[classroom.id])
    stale = form_with("level", desk.get(url))
    roster.change_class(classroom, level=2, threshold=60)
    page = desk.post(url, stale | {"level": 5, "name": "4B"})
    assert "This was changed to “2 " in page.text
    classroom.refresh_from_db()
    assert (classroom.name, classroom.level) == ("Class 4", 2)
    desk.post(url, form_with("level", page))
    classroom.refresh_from_db()
    assert (classroom.name, classroom.level, classroom.threshold) == ("4B", 5, 60)


def test_a_stale_students_page_keeps_their_new_level(desk, classroom, enrolment):
    url = reverse("student", args=[classroom.id, enrolment.student_id])
    stale = form_with("school_id", desk.get(url))
    roster.change_student(enrolment, level=1, name="Otter Bank")
    desk.post(url, stale | {"gentle": "on"})
    assert Student.objects.values_list("name", "level", "gentle").get() == ("Otter Bank", 1, True)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_stale_drills_page_keeps_its_new_due_date(desk, teacher, assignment, language):
    teachers.set_language(teacher, language)
    url = reverse("assignment", args=[assignment.classroom_id, assignment.id])
    assignments.change(assignment, due_at=timezone.localdate() + timedelta(days=3))
    stale = form_with("title", desk.get(url))
    assignments.change(assignment, extend_days=7)
    due = assignment.due_at
    desk.post(url, stale | {"title": "Week 2"})
    assignment.refresh_from_db()
    assert (assignment.title, assignment.due_at) == ("Week 2", due)


def test_a_stale_page_does_not_let_back_a_teacher_who_has_left(desk):
    colleague = teachers.add("colleague")
    url = reverse("colleague", args=[colleague.id])
    stale = form_with("is_active", desk.get(url))
    colleagues.change(colleague, is_active=False)
    assert desk.post(url, stale | {"form": "role"}).status_code == 302
    colleague.refresh_from_db()
    assert not colleague.is_active


def test_only_the_same_form_from_the_same_page_is_a_repeat(desk, classroom, enrolment):
    url = reverse("assign", args=[classroom.id])
    form = form_with("rounds", desk.get(url))
    desk.post(url, form)
    assert "already done" in desk.post(url, form, follow=True).text
    assert classroom.assignments.count() == 1
    desk.post(url, form | {"rounds": 7})
    desk.post(url, form_with("rounds", desk.get(url)))
    assert classroom.assignments.count() == 3


def test_a_refused_press_can_be_tried_again(desk, classroom, assignment):
    url = reverse("repeat", args=[classroom.id, assignment.id])
    form = form_with("csrfmiddlewaretoken", desk.get(reverse("account")))
    years.archive(classroom)
    assert "Bring it back in its settings" in desk.post(url, form, follow=True).text
    years.archive(classroom, archived=False)
    desk.post(url, form)
    assert classroom.assignments.count() == 2


def test_reloading_a_new_tokens_page_makes_no_other(desk, teacher):
    form = form_with("name", desk.get(reverse("account"))) | {"form": "token"}
    assert "Copy this token now" in desk.post(reverse("account"), form).text
    assert "shown only once" in desk.post(reverse("account"), form, follow=True).text
    assert teacher.api_tokens.count() == 1


def test_a_preview_that_arrives_between_two_presses_makes_no_second_class(desk, teacher):
    url = reverse("new-class")
    form = form_with("level", desk.get(url)) | {
        "name": "4B",
        "names": "Otter Brook",
        "level": 3,
        "time_zone": "UTC",
    }
    for previewed in ("False", "True"):
        assert desk.post(url, form | {"previewed": previewed}).status_code == 302
    assert (teacher.classrooms.count(), Student.objects.count()) == (1, 1)
