"""Due times follow the class's clock, and the site's own words follow the reader's language."""

from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection
from django.utils import timezone

from classroom.models import Classroom, Teacher
from classroom.services import assignments, roster
from tests.api.test_exports import read
from tests.support.clients import API, Player


def test_a_new_time_zone_keeps_each_due_day_and_time(classroom, enrolment):
    day = timezone.localdate() + timedelta(days=9)
    drill = assignments.assign(classroom, due_at=day)
    assignments.change_work(drill.work.get(), extend_days=7)
    stale = Classroom.objects.get()
    for copy in (classroom, stale):
        roster.change_class(copy, time_zone="Pacific/Auckland")
        rows = classroom.assignments.get(), drill.work.get()
        assert [f"{row.due_at.astimezone(copy.zone):%F %T}" for row in rows] == [
            f"{day} 23:59:59",
            f"{day + timedelta(days=7)} 23:59:59",
        ]


def test_a_numbered_title_follows_each_readers_language(assignment, as_teacher, as_student):
    again = as_teacher.post(f"{API}assignments/{assignment.id}/repeat/").json()
    roster.change_class(assignment.classroom, language="es")
    assert "Práctica de Calculae (2)" in as_student.get("/").text
    assert as_teacher.get(f"{API}assignments/{again['id']}/").json()["title"] == (
        "Calculae drill (2)"
    )


def test_a_title_that_an_older_release_numbered_is_translated_too(classroom):
    stored = ["Forma 24 (3)", "Make 24 (2)", "Week (2)", "Calculae drill (2)", "Make 24 (02)"]
    drills = [assignments.assign(classroom, title=title, focus="make_24") for title in stored]
    migration = import_module("classroom.migrations.0022_made_titles")
    migration.keep_only_numbers(apps, SimpleNamespace(connection=connection))
    now = [classroom.assignments.get(id=each.id) for each in drills]
    assert [each.title for each in now] == ["", "", *stored[2:]]
    assert [str(each) for each in now] == ["Make 24 (3)", *stored[1:]]


def test_an_exports_codes_are_in_its_language(assignment, as_teacher, as_student, deals):
    deals += [([3, 8, 2, 4, 12], 24)] * 3
    player = Player(as_student, assignment)
    player.answer("3+8")
    player.play({"type": "retry", "round": 1, "expression": "3*8"})
    player.play({"type": "pass"})
    path = f"classes/{assignment.classroom_id}/answers.{{}}"
    for language, expected in (
        ("en", ["round wrong", "retry correct", "round passed"]),
        ("es", ["ronda incorrecta", "otro intento correcta", "ronda pasó"]),
    ):
        Teacher.objects.update(language=language)
        rows = [list(row.values()) for row in read(as_teacher, path, "csv")]
        assert [" ".join(row[4:6]) for row in rows] == expected
