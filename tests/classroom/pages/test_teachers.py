import re
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape

from classroom.accounts import teachers
from classroom.models import Attempt, Classroom, Invitation, Student, Teacher
from classroom.services import assignments, roster, sessions, years
from games.models import Game
from tests.support.clients import Player

PASSWORD = "plum-kettle-41"


def accept(client, link, username="first", password=PASSWORD):
    form = {"username": username, "password": password, "password_again": password}
    return client.post(urlsplit(link).path, form)


@pytest.fixture
def desk(client, teacher):
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    return client


def test_first_teacher_link_works_once_and_survives_a_weak_password(db, client):
    link = teachers.first_teacher_link()
    assert "too short" in accept(client, link, password="abc").text
    assert accept(client, link).status_code == 302
    assert accept(Client(), link, "second").status_code == 404
    assert list(Teacher.objects.values_list("username", "is_admin")) == [("first", True)]
    assert teachers.first_teacher_link() is None


def test_first_teacher_link_dies_when_replaced_expired_or_no_longer_needed(db, client):
    replaced, expired = teachers.first_teacher_link(), teachers.first_teacher_link()
    Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert [accept(client, link).status_code for link in (replaced, expired)] == [404, 404]
    overtaken = teachers.first_teacher_link()
    teachers.add("by-command")
    assert accept(client, overtaken).status_code == 404


def test_an_invited_teacher_picks_a_free_username_and_cannot_invite(desk):
    link = re.search(r"http://\S+/welcome/\w+/", desk.post(reverse("invite")).text)[0]
    colleague = Client()
    assert "already a teacher" in accept(colleague, link, "Teacher").text
    assert accept(colleague, link, "colleague").status_code == 302
    assert colleague.post(reverse("invite")).status_code == 403


def test_a_teacher_with_one_running_class_starts_at_it(desk, teacher, classroom):
    teacher.set_password(PASSWORD)
    teacher.save()
    signed_in = desk.post(reverse("teacher-sign-in"), {"username": "teacher", "password": PASSWORD})
    assert signed_in.url == desk.get("/").url == reverse("dashboard", args=[classroom.id])
    club = roster.create_class(teacher, name="Club")
    assert desk.get("/").url == reverse("classes")
    years.archive(classroom, archived=True)
    assert desk.get("/").url == reverse("dashboard", args=[club.id])


@pytest.mark.parametrize(
    ("year", "level", "expected"),
    [
        ("", "", (3, False)),
        (0, "", (1, True)),
        (2, "", (2, True)),
        (3, "", (3, False)),
        (13, "", (5, False)),
        (1, 4, (4, False)),
    ],
)
def test_a_new_class_starts_at_its_years_level_unless_one_is_chosen(desk, year, level, expected):
    page = desk.get(reverse("new-class"))
    assert '<option value="" selected>To suit the year group' in page.text
    form = {"name": "Oak", "year_group": year, "level": level, "time_zone": "UTC", "threshold": 85}
    desk.post(reverse("new-class"), form)
    assert Classroom.objects.values_list("level", "early_years").get() == expected


def test_wrong_passwords_lock_the_account_and_not_the_address(teacher, client):
    def sign_in(username, password):
        form = {"username": username, "password": password}
        return Client().post(reverse("teacher-sign-in"), form).status_code

    accept(client, teachers.password_link(teacher))
    accept(client, teachers.password_link(teachers.add("colleague")))
    for attempt in range(10):
        sign_in("TEACHER" if attempt % 2 else "teacher", "wrong")
    assert (sign_in("teacher", PASSWORD), sign_in("Colleague", PASSWORD)) == (429, 302)


def test_a_bad_list_makes_no_class_and_keeps_what_was_typed(desk):
    form = {"name": "4B", "names": "Otter\n12345", "level": 3, "time_zone": "UTC", "threshold": 85}
    page = desk.post(reverse("new-class"), form).text
    assert "Row 2 has no name" in page
    assert "Otter\n12345" in page
    assert not Classroom.objects.exists()


def test_pasting_a_list_again_adds_only_the_new_names(desk, classroom):
    for names in ("Otter\nLynx", "Otter\nLynx\nLynx\nWren"):
        desk.post(reverse("students", args=[classroom.id]), {"names": names})
    assert sorted(map(str, Student.objects.all())) == ["Lynx", "Lynx", "Otter", "Wren"]


def class_pages(classroom, student, assignment):
    for name in ("dashboard", "class-settings", "cards", "students", "assign", "assignments"):
        yield reverse(name, args=[classroom.id])
    for name in ("student", "remove-student", "reset-pin"):
        yield reverse(name, args=[classroom.id, student.id])
    for name in ("assignment", "archive", "preview"):
        yield reverse(name, args=[classroom.id, assignment.id])


def test_class_pages_are_for_their_own_teacher(
    client, classroom, enrolment, assignment, as_student
):
    client.force_login(teachers.add("other"), "django.contrib.auth.backends.ModelBackend")
    for url in class_pages(classroom, enrolment.student, assignment):
        assert client.post(url).status_code == 404
        assert as_student.post(url).url.startswith(reverse("teacher-sign-in"))


def test_names_stay_text(desk, classroom, assignment):
    name = "<script>alert(1)</script> \"&'"
    roster.change_class(classroom, name=name)
    [enrolment] = roster.add_students(classroom, [name])
    for url in class_pages(classroom, enrolment.student, assignment):
        response = desk.get(url)
        assert "<script>alert" not in response.text
        assert response.status_code == 405 or escape(name) in response.text


def test_removing_a_student_names_what_will_go_and_takes_it(
    desk, enrolment, assignment, as_student
):
    Player(as_student, assignment).play({"type": "pass"})
    url = reverse("remove-student", args=[enrolment.classroom_id, enrolment.student_id])
    assert "1 answer in this class will be deleted" in desk.get(url).text
    desk.post(url)
    assert [model.objects.count() for model in (Student, Attempt, Game)] == [0, 0, 0]


def test_a_look_alike_drill_gets_a_number(desk, classroom, assignment):
    [other] = roster.add_students(classroom, ["Lynx"])
    form = {"who": "class", "rounds": 5, "focus": "mixed", "answering": "either"}
    desk.post(reverse("assign", args=[classroom.id]), form)
    desk.post(reverse("repeat", args=[classroom.id, classroom.assignments.first().id]))
    titles = [str(each) for each in classroom.assignments.all()]
    assert titles == ["Calculae drill (3)", "Calculae drill (2)", "Calculae drill"]

    earlier = assignments.assign(classroom, title="Week", now=timezone.now() - timedelta(days=2))
    assert assignments.repeat(earlier).title == "Week"
    longest = assignments.assign(classroom, title="x" * 100, students=[other.student_id])
    assert assignments.repeat(longest).title == f"{'x' * 90} (2)"
    otter = classroom.enrolments.exclude(id=other.id).get()
    for_another = assignments.assign(classroom, title="x" * 100, students=[otter.student_id])
    assignments.number_title(for_another)
    assert for_another.title == "x" * 100


@pytest.mark.parametrize("name", ["dashboard", "sessions", "assignments"])
def test_an_archived_class_offers_only_to_come_back(desk, classroom, assignment, name):
    sessions.end(sessions.open_session(classroom))
    page, offers = reverse(name, args=[classroom.id]), "Same as last time|Assign a drill"
    assert re.search(offers, desk.get(page).text)
    years.archive(classroom, archived=True)
    shown = desk.get(page).text
    assert "Bring the class back" in shown
    assert not re.search(offers, shown)


def test_a_stale_button_of_an_archived_class_says_why_it_does_nothing(desk, classroom, assignment):
    sessions.open_session(classroom)
    years.archive(classroom, archived=True)
    for button in (
        reverse("repeat", args=[classroom.id, assignment.id]),
        reverse("repeat-session", args=[classroom.id]),
    ):
        page = desk.post(button, follow=True)
        assert ["archived" in str(each) for each in page.context["messages"]] == [True]
    assert (classroom.assignments.count(), classroom.sessions.count()) == (1, 1)
