import re
from datetime import timedelta

import pytest
from django.utils import timezone
from rest_framework.test import APIClient

from api import urls
from classroom import credentials
from classroom.models import Student
from classroom.reports.scope import Scope
from classroom.services import families, roster, teachers
from classroom.services.sessions import running
from tests.support.clients import API, Player, sign_in, student_client, teacher_client
from tests.support.families import finish


def routes_with_ids(classroom, enrolment, assignment, game):
    ids = {"classes": classroom.id, "assignments": assignment.id, "games": game["id"]}
    ids["sessions"] = running.open_session(classroom).id
    teacher = classroom.teachers.get()
    teachers.new_api_token(teacher)
    ids["tokens"] = teacher.api_tokens.first().id
    batch = families.start(Scope(classroom), "a4").id
    finish(batch)
    for pattern in urls.urlpatterns:
        route = str(pattern.pattern).replace("<uuid:student>", str(enrolment.student_id))
        route = route.replace("<uuid:batch>", str(batch)).replace("<uuid:game>", game["id"])
        route = route.replace("<uuid:teacher>", str(teacher.id))
        if "<" in route:
            view = pattern.callback.view_class
            url = API + re.sub("<uuid:id>", str(ids[route.split("/")[0]]), route)
            yield from (
                (method, url)
                for method in ("get", "post", "patch", "delete")
                if hasattr(view, method)
            )


def test_what_belongs_to_someone_else_is_a_404(classroom, enrolment, assignment, as_student):
    game = Player(as_student, assignment).game
    colleague = teachers.add("colleague")
    [outsider] = roster.add_students(roster.create_class(colleague, name="Other"), ["Wren"])
    classmate = student_client(roster.add_students(classroom, ["Lynx"])[0])
    routes = list(routes_with_ids(classroom, enrolment, assignment, game))
    assert len(routes) > 10
    for method, url in routes:
        others = [teacher_client(colleague), student_client(outsider)]
        others += [] if url.endswith(("/play/", "/join/", "/me/")) else [classmate]
        assert {getattr(other, method)(url).status_code for other in others} == {404}, url
        assert getattr(APIClient(), method)(url).status_code == 401, url


def test_lists_and_new_assignments_keep_to_ones_own_classes(classroom, assignment, as_student):
    colleague = teacher_client(teachers.add("colleague"))
    assert [colleague.get(API + path).json()["count"] for path in ("classes/", "assignments/")] == [
        0,
        0,
    ]
    assert colleague.post(f"{API}assignments/", {"classroom": classroom.id}).status_code == 404
    assert as_student.post(f"{API}classes/", {"name": "Mine"}).status_code == 403


def test_a_students_post_needs_the_csrf_token(as_student, assignment):
    as_student.credentials()
    assert as_student.post(f"{API}assignments/{assignment.id}/play/").status_code == 403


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
        Student.objects.update(locked_until=timezone.now() - timedelta(seconds=1))
    else:
        roster.reset_pin(enrolment.student)
    assert sign_in(APIClient(), enrolment).status_code == 200


def test_signing_out(as_student):
    assert as_student.post(f"{API}sign-out/").status_code == 204
    assert as_student.get(f"{API}me/progress/").status_code == 401
