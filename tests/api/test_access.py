"""tests/access walks every route. These are the rules that its table cannot state."""

from datetime import timedelta

import pytest
from django.utils import timezone
from rest_framework.test import APIClient

from classroom.accounts import credentials, teachers
from classroom.models import WrongPin
from classroom.services import roster
from tests.support.clients import API, sign_in, teacher_client


def test_lists_and_new_assignments_keep_to_ones_own_classes(classroom, assignment, as_student):
    colleague = teacher_client(teachers.add("colleague"))
    assert [colleague.get(API + path).json()["count"] for path in ("classes/", "assignments/")] == [
        0,
        0,
    ]
    assert colleague.post(f"{API}assignments/", {"classroom": classroom.id}).status_code == 404
    assert as_student.post(f"{API}classes/", {"name": "Mine"}).status_code == 403


def test_a_wrong_token_is_refused(as_teacher):
    as_teacher.credentials(HTTP_AUTHORIZATION="Bearer wrong")
    assert as_teacher.get(f"{API}classes/").status_code == 401


@pytest.mark.parametrize("lift", ["time", "teacher"])
def test_wrong_pins_lock_one_student_for_a_while(classroom, enrolment, lift):
    wrong = f"{(int(credentials.pin_of(enrolment.student)) + 1) % 10_000:04}"
    assert [sign_in(APIClient(), enrolment, wrong).status_code for _ in range(6)] == [400] * 5 + [
        429
    ]
    assert sign_in(APIClient(), enrolment).status_code == 429
    assert sign_in(APIClient(), roster.add_students(classroom, ["Lynx"])[0]).status_code == 200
    if lift == "time":
        WrongPin.objects.update(made_at=timezone.now() - timedelta(minutes=1))
    else:
        roster.reset_pin(enrolment.student)
    assert sign_in(APIClient(), enrolment).status_code == 200


def test_signing_out(as_student):
    assert as_student.post(f"{API}sign-out/").status_code == 204
    assert as_student.get(f"{API}me/progress/").status_code == 401


@pytest.mark.parametrize("key", [r'"aaaaaaaa\000"', "é" * 32, "a" * 32, "a" * 5000])
def test_a_made_up_cookie_is_a_strangers_and_is_never_kept(enrolment, key):
    client = APIClient(HTTP_COOKIE=f"sessionid={key}")
    assert client.get(f"{API}me/progress/").status_code == 401
    assert client.get("/").status_code == 200
    assert sign_in(client, enrolment).cookies["sessionid"].value != key
