import io

import pytest
from django.core.management import call_command

from classroom.services import roster
from tests.support.clients import API


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("GET", "nowhere/", "", 404, "not_found"),
        ("GET", "classes/7/", "", 404, "not_found"),
        ("GET", "classes/?page=9", "", 404, "not_found"),
        ("GET", "assignments/?classroom=7", "", 400, "invalid"),
        ("DELETE", "classes/", "", 405, "method_not_allowed"),
        ("OPTIONS", "sign-in/", "", 405, "method_not_allowed"),
        ("POST", "classes", "{}", 404, "not_found"),
        ("POST", "classes/", '{"name": "\\u3164"}', 400, "invalid"),
        ("POST", "classes/", '{"name": "A", "floor": 4}', 400, "invalid"),
        ("POST", "classes/", "{", 400, "parse_error"),
        ("POST", "classes/", "[" * 100_000, 400, "parse_error"),
        ("POST", "classes/", " " * 300_000, 413, "too_large"),
        ("POST", "classes/", "[]", 400, "invalid"),
        ("POST", "classes/", "null", 400, "invalid"),
        ("POST", "classes/", '{"name": "\\u200b"}', 400, "invalid"),
        ("POST", "classes/", '{"name": "\\ud800"}', 400, "invalid"),
        ("POST", "classes/", '{"name": "A", "time_zone": "../x"}', 400, "invalid"),
        ("POST", "classes/", '{"name": "A", "level": 7}', 400, "invalid"),
        ("POST", "classes/", '{"name": "A", "level": "\\ud800"}', 400, "invalid"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_every_error_has_one_format(as_teacher, method, path, body, status, code):
    response = as_teacher.generic(method, API + path, body, "application/json")
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.json().keys() == {"code", "detail", "fields"}
    assert response.json()["detail"]


@pytest.mark.parametrize(
    "bad",
    [
        {"rounds": 0},
        {"rounds": 101},
        {"game": "chess"},
        {"tables": [7]},
        {"operation": "/"},
        {"due_at": "2030-02-30"},
    ],
)
def test_a_bad_field_is_named(as_teacher, classroom, bad):
    response = as_teacher.post(f"{API}assignments/", {"classroom": classroom.id, **bad})
    assert response.json()["fields"].keys() == bad.keys()


def test_lists_are_paged(as_teacher, classroom):
    roster.add_students(classroom, [f"Otter {number}" for number in range(60)])
    first = as_teacher.get(f"{API}classes/{classroom.id}/students/").json()
    second = as_teacher.get(first["next"]).json()
    assert (first["count"], len(first["results"]), second["next"]) == (60, 50, None)
    assert len({row["id"] for row in first["results"] + second["results"]}) == 60


def test_changing_one_field_keeps_the_others(as_teacher, classroom, enrolment):
    url = f"{API}classes/{classroom.id}/students/{enrolment.student_id}/"
    before = as_teacher.get(url).json()
    as_teacher.patch(url, {"name": " Otter  Bank "})
    assert as_teacher.get(url).json() == before | {"name": "Otter Bank"}


def test_the_schema_is_valid_and_complete():
    schema = io.StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=schema)
    assert "/api/v1/games/{id}/moves/" in schema.getvalue()
