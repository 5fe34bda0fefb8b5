from base64 import b64encode

import pytest
from django.db import transaction
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from rest_framework.test import APIClient

from classroom.accounts import teachers
from classroom.models import Classroom, Enrolment, Student
from classroom.reports import imports
from classroom.rosters import reading
from classroom.rosters.names import is_readable, tidy
from classroom.services import enrolling, roster, years
from tests.support.clients import API, teacher_client
from tests.support.rosters import as_bytes, listed

SCHOOL = "Name,ID,Class\nOtter,S-101,Class 4\nOtter,S-101,Chess\nWren,S-102,5B\nLynx,S-103,"
WITH_DATABASE = settings(
    max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture]
)


def send(client, data, **order):
    return client.post(f"{API}imports/", {"file": b64encode(as_bytes(data)).decode(), **order})


def bring_in(client, data, **order):
    """Each student's status, once the import has done just what its preview said."""
    before = places()
    preview = send(client, data, **order).json()
    assert places() == before
    done = send(client, data, dry_run=False, **order)
    assert done.status_code == 200, done.json()
    assert done.json()["students"] == preview["students"]
    return [each["status"] for each in preview["students"]]


def places(**only):
    rows = Enrolment.objects.filter(**only)
    return sorted(rows.values_list("classroom__name", "student__name", "student__school_id"))


def test_following_the_lists_classes(as_teacher, teacher, classroom):
    years.archive(roster.create_class(teacher, name="5B"))
    preview = send(as_teacher, SCHOOL).json()
    assert [(c["name"], c["id"]) for c in preview["classes"]] == [
        ("Class 4", str(classroom.id)),
        ("Chess", None),
        ("5B", None),
    ]
    assert [(each["name"], each["row"]) for each in preview["left_out"]] == [("Lynx", 5)]
    assert bring_in(as_teacher, SCHOOL, level=2, time_zone="Asia/Tokyo") == ["new", "new"]
    assert places(classroom__archived_at=None) == [
        ("5B", "Wren", "S-102"),
        ("Chess", "Otter", "S-101"),
        ("Class 4", "Otter", "S-101"),
    ]
    assert dict(Student.objects.values_list("name", "level")) == {"Otter": 4, "Wren": 2}
    assert Classroom.objects.get(name="Chess").time_zone == "Asia/Tokyo"


def test_a_class_that_you_have_is_found_however_the_list_spaces_it(as_teacher, classroom):
    bring_in(as_teacher, "Name,Class\nOtter,class-4\nWren,Class4")
    assert places() == [("Class 4", "Otter", ""), ("Class 4", "Wren", "")]


def test_picking_classes_and_putting_them_in_one(as_teacher, classroom):
    assert bring_in(as_teacher, SCHOOL, only_classes=["5B"]) == ["new"]
    assert bring_in(as_teacher, SCHOOL, only_classes=["5B", ""], class_name="Club") == [
        "joins",
        "new",
    ]
    assert places(classroom__name="Club") == [("Club", "Lynx", "S-103"), ("Club", "Wren", "S-102")]
    assert Student.objects.count() == 2


@pytest.mark.parametrize(
    ("first", "second", "statuses"),
    [
        ("Otter,\nOtter,", "Otter,\nOtter,\nOtter,", ["present", "present", "new"]),
        ("Zoë O’Quill,\nWren,", "ZOE O'Quill,", ["present"]),
        ("Otter,00731", "Otter,731", ["present"]),
        ("Otter,00731", "Ot Brook,00731", ["present"]),
        ("Otter,00731", "Otter,00732", ["new"]),
        ("Otter,00731", "Otter,00732\nOtter,00731", ["new", "present"]),
        ("Otter,00731\nWren,00732", "Otter,u1\nWren,u2", ["present", "present"]),
        ("Otter B,1\nWren B,2", "Lynx B,1\nOtter B,2\nWren B,3", ["new", "present", "present"]),
    ],
)
def test_matching_within_a_class(as_teacher, classroom, first, second, statuses):
    bring_in(as_teacher, f"Name,ID\n{first}", classroom=classroom.id)
    before = places()
    assert bring_in(as_teacher, f"Name,ID\n{second}", classroom=classroom.id) == statuses
    assert set(before) <= set(places())
    assert len(places()) == len(before) + statuses.count("new")


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("Otter,S-101", "Otter,S-101", "joins"),
        ("Otter,1", "Otter,1", "new"),
        ("Otter,17", "Wren,17", "new"),
        ("Otter,", "Otter,", "new"),
    ],
)
def test_matching_across_classes(as_teacher, first, second, status):
    bring_in(as_teacher, f"Name,ID\n{first}", class_name="4A")
    assert bring_in(as_teacher, f"Name,ID\n{second}", class_name="4B") == [status]


def test_a_typed_student_gains_an_id_and_a_namesake_a_number(as_teacher, classroom, enrolment):
    bring_in(as_teacher, "Name,ID\nOtter Brook,S-1\nOtter Brook,S-2", classroom=classroom.id)
    found = [(each.student.school_id, each.short_name) for each in classroom.enrolments.all()]
    assert found == [("S-1", "Otter B."), ("S-2", "Otter B. (2)")]


CHILDREN = ["Otter,", "Otter,1", "Otter,2", "Otter,S-101", "Otter,S-102", "Wren,", "Wren,S-101"]
LINES = st.sampled_from([f"{child},{name}\n" for child in CHILDREN for name in "AB"])
LISTS = st.lists(LINES, min_size=1, max_size=4).map(lambda rows: "Name,ID,Class\n" + "".join(rows))


@given(st.lists(LISTS, min_size=2, max_size=3))
@WITH_DATABASE
def test_importing_again_changes_nothing(as_teacher, lists):
    with transaction.atomic():
        for text in lists:
            status = send(as_teacher, text, dry_run=False).status_code
            before = places()
            assert send(as_teacher, text, dry_run=False).status_code == status
            assert places() == before
        transaction.set_rollback(True)


NAMES = st.text(min_size=1, max_size=20).map(tidy).filter(is_readable)
AWKWARD = [
    "Brook, Otter",
    "=1+1",
    "Name",
    "Total",
    "Test Student",
    "1. Wren",
    "#N/A",
    "_x0041_",
    "7",
]


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
@given(name=NAMES, children=st.lists(st.tuples(NAMES, NAMES | st.just("")), min_size=1, max_size=3))
@example(name='-4, "b"', children=[(name, "007") for name in AWKWARD * 2])
@settings(WITH_DATABASE, max_examples=8)
@pytest.mark.slow
def test_export_then_import_is_the_identity(as_teacher, teacher, extension, name, children):
    with transaction.atomic():
        source = roster.create_class(teacher, name=name)
        students = [Student.objects.create(name=n, school_id=id, level=3) for n, id in children]
        enrolling.enrol(source, students)
        export = b"".join(as_teacher.get(f"{API}classes/{source.id}/export.{extension}"))
        assert set(bring_in(as_teacher, export)) == {"present"}
        colleague = teacher_client(other := teachers.add("colleague"))
        assert set(bring_in(colleague, export)) == {"new"}
        assert set(bring_in(colleague, export)) == {"present"}
        assert places(classroom__teachers=other) == places(classroom=source)
        transaction.set_rollback(True)


def test_the_spanish_export_imports(enrolment):
    text = f'Nombre,Clase,Nivel,Calcroom ID,ID escolar\n"Río, Ana",4A,3,{enrolment.student_id},07'
    assert listed(text) == ["Río, Ana|07|4A"]


def test_all_or_nothing(as_teacher, teacher, classroom, monkeypatch):
    monkeypatch.setattr(enrolling, "MAX_CLASS_SIZE", 1)
    for _twice in range(2):
        roster.create_class(teacher, name="Twins")
    for text, cause in {
        "Name,Class\nOtter,4A\nWren,4B\nLynx,4B": "holds up to 1",
        "Name,ID,Class\nOtter,1,4A\nWren,1,4A": "rows 2 and 3",
        "Name,Class\nOtter,4A\nWren,Twins": "two classes called",
        "Name,Class\n" + "".join(f"Otter,C{n}\n" for n in range(201)): "Pick fewer",
        "Otter": "Choose a class",
    }.items():
        response = send(as_teacher, text, dry_run=False)
        assert (response.status_code, cause in response.json()["detail"]) == (400, True)
        assert (Classroom.objects.count(), Student.objects.count()) == (3, 0)


def test_only_ones_own_classes_and_students(as_teacher, as_student, classroom, client):
    bring_in(as_teacher, SCHOOL)
    colleague = teacher_client(other := teachers.add("colleague"))
    assert send(colleague, SCHOOL, classroom=classroom.id).status_code == 404
    assert bring_in(colleague, SCHOOL) == ["new", "new"]
    assert [send(each, SCHOOL).status_code for each in (as_student, APIClient())] == [403, 401]
    assert client.get("/teach/import/").status_code == 302
    client.force_login(other, "django.contrib.auth.backends.ModelBackend")
    assert {client.get(f"/teach/import/?class={id}").status_code for id in (classroom.id, 7)} == {
        404
    }


@pytest.mark.parametrize(
    "bad",
    [{"file": "*"}, {"file": 7}, {"columns": {"born": 1}}, {"class_name": "-"}, {"encoding": "x"}],
)
def test_a_bad_field_is_named(as_teacher, bad):
    assert send(as_teacher, "Otter", **bad).json()["fields"].keys() == bad.keys()


def test_this_route_alone_takes_a_large_body(as_teacher):
    text = "Name,Notes\n" + f"Otter,{'x' * 100_000}\n" * 52
    assert len(send(as_teacher, text).json()["students"]) == 52
    assert "7168 KB" in send(as_teacher, text * 2).json()["detail"]


def test_a_list_is_not_read_in_the_web_process(as_teacher, monkeypatch):
    monkeypatch.setattr(reading, "open_source", lambda *_: pytest.fail("It was read here."))
    assert [each["name"] for each in send(as_teacher, "Otter").json()["students"]] == ["Otter"]


def test_a_list_that_takes_too_long_is_refused_and_the_next_is_read(as_teacher, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(imports._READER, "_seconds", 0)
        refused = send(as_teacher, "Otter Brook\n" * 40_000).json()
    assert "stopped after 30 seconds" in refused["problems"][0]
    assert send(as_teacher, "Otter").json()["problems"] == []


def test_a_preview_costs_no_more_for_a_list_far_past_the_limit(as_teacher, monkeypatch):
    monkeypatch.setattr(imports, "MAX_STUDENTS", 2)
    text = "Name,Class,Role\n" + "Otter,4A,student\nWren,4B,student\nHeron,4A,teacher\n" * 2
    text += "Lynx,4B,teacher"
    preview = send(as_teacher, text).json()
    assert "Pick fewer classes" in preview["problems"][0]
    assert (preview["students"], len(preview["left_out"])) == ([], 2)
    assert [each["name"] for each in preview["listed_classes"]] == ["4A", "4B"]
    assert len(send(as_teacher, text, only_classes=["4A"]).json()["students"]) == 2
