from urllib.parse import urlsplit

from django.urls import reverse
from django.utils import timezone

from classroom import access
from classroom.accounts import credentials
from classroom.printing.cards import card_for
from classroom.reports import roll
from classroom.services import roster, sessions


def test_class_code_forgives_case_and_spaces_and_lists_no_surname(client, classroom, enrolment):
    page = client.get("/", {"code": " ".join(classroom.join_code.lower())}, follow=True).text
    assert "Otter B." in page
    assert "Brook" not in page
    assert "No class has that code" in client.get("/", {"code": "AAAAAA"}).text


def test_a_card_signs_in_until_the_pin_is_reset(client, classroom, enrolment):
    link = urlsplit(card_for(roll.of_class(classroom)[0]).link).path
    assert "Hi, Otter!" in client.post(link, follow=True).text
    roster.reset_pin(enrolment.student)
    assert "Type your class code" in client.get("/").text
    assert client.post(link).status_code == 404


def test_a_student_signing_in_signs_the_teacher_out(client, teacher, classroom, enrolment):
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    url = reverse("pin", args=[classroom.join_code, enrolment.student_id])
    client.post(url, {"pin": credentials.pin_of(enrolment.student)})
    assert client.get(reverse("students", args=[classroom.id])).status_code == 302
    assert "Tap your name" in client.post(reverse("sign-out"), {"not_me": ""}, follow=True).text


def test_an_ending_shows_only_for_a_while_and_to_those_who_came(as_student, classroom, enrolment):
    def shows_after(has_joined, ended_at):
        session = sessions.open_session(classroom)
        if has_joined:
            sessions.join(session, enrolment.student)
        sessions.end(session, ended_at)
        return as_student.get(reverse("live")).status_code == 200

    now = timezone.now()
    assert not shows_after(True, now - access.ENDING_STAYS)
    assert not shows_after(False, now)
    assert shows_after(True, now)
