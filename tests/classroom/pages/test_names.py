"""How children and classes are named and put in order, on pages and in files."""

import csv
import io
import re
from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client

from classroom.models import Classroom
from classroom.reports import roll
from classroom.services import assignments, enrolling, roster, years
from tests.support.clients import API
from tests.support.families import family_pages


@pytest.fixture
def desk(teacher):
    client = Client()
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    return client


def exported(client, classroom, column="Name"):
    content = client.get(f"{API}classes/{classroom.id}/export.csv").getvalue()
    return [row[column] for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))]


def sign_in_list(classroom):
    page = Client().get(f"/join/{classroom.join_code}/").text
    return re.findall(r"<li><a [^>]*><bdi>(.*?)</bdi>", page)


def names_in(classroom):
    return [each.student.name for each in roll.of_class(classroom)]


@pytest.mark.parametrize(
    ("language", "name", "short"),
    [
        ("en", "María García López", "María G."),
        ("en", "José Luis Pérez Soto", "José P."),
        ("en", "Mary Jane Smith", "Mary S."),
        ("en", "Ferrer Roig, Laia", "Laia F."),
        ("en", "Piet van der Berg Jr.", "Piet B."),
        ("en", "Minh Le", "Minh L."),
        ("es", "Iker Etxeberria Olano", "Iker E."),
        ("es", "María del Carmen Ruiz", "María R."),
        ("es", "Ana de la Fuente y Soto", "Ana F."),
        ("es", "Juan P. Soto", "Juan S."),
    ],
)
def test_a_name_is_shortened_by_its_first_surname(classroom, language, name, short):
    roster.change_class(classroom, language=language)
    roster.add_students(classroom, [name])
    assert sign_in_list(classroom) == [short]


def test_a_change_of_language_leaves_no_two_alike(classroom):
    roster.add_students(classroom, ["Iker Etxeberria Olano", "Iker Egaña"])
    roster.change_class(classroom, language="es")
    assert sign_in_list(classroom) == ["Iker E.", "Iker E. (2)"]


def test_an_upgrade_numbers_those_whom_their_first_surnames_make_alike(classroom):
    names = ["Ana García López", "Ana Gil Ruiz", "Ana Gómez", "Ana Gallo", "Eva Gil Ruiz"]
    for enrolment, number in zip(
        roster.add_students(classroom, names), [1, 1, 1, 2, 1], strict=True
    ):
        classroom.enrolments.filter(id=enrolment.id).update(namesake=number)
    import_module("classroom.migrations.0020_two_surnames").number(apps, None)
    assert [each.short_name for each in classroom.enrolments.all()] == [
        *("Ana G.", "Ana G. (3)", "Ana G. (4)", "Ana G. (2)", "Eva G.")
    ]


def test_letters_sort_where_a_reader_looks_for_them(classroom, as_teacher):
    names = ["Émile", "Lucy", "Łukasz", "maya", "Olga", "Øystein", "Zoe"]
    roster.add_students(classroom, names[::-1])
    assert exported(as_teacher, classroom) == sign_in_list(classroom) == names


def test_in_spanish_ñ_is_a_letter_of_its_own(classroom):
    roster.add_students(classroom, ["Iñaki", "Inés", "Irene"])
    assert names_in(classroom) == ["Iñaki", "Inés", "Irene"]
    roster.change_class(classroom, language="es")
    assert names_in(classroom) == ["Inés", "Iñaki", "Irene"]


def test_a_teacher_orders_the_class_by_surname(teacher, classroom, as_teacher, desk):
    names = ["Zoe Abbot", "Eva de la Fuente", "Bea García Ruiz", "Kit", "Al Łata", "Cy Young"]
    roster.add_students(classroom, sorted(names))
    drill, path = assignments.assign(classroom), f"classes/{classroom.id}/"
    form = {"name": "4", "level": 4, "time_zone": "UTC", "threshold": 80}
    desk.post(f"/teach/{path}settings/", {**form, "sort_by": "surname"})
    desk.post(f"/teach/{path}settings/", form)
    assert as_teacher.get(API + path).json()["sort_by"] == "surname"
    assert exported(as_teacher, classroom) == names
    work = as_teacher.get(f"{API}assignments/{drill.id}/students/").json()["results"]
    assert [each["name"] for each in work] == names
    for page in ("students", "cards"):
        assert sorted(names, key=desk.get(f"/teach/{path}{page}/").text.index) == names
    assert sign_in_list(classroom) == ["Al Ł.", "Bea G.", "Cy Y.", "Eva F.", "Kit", "Zoe A."]
    assert names_in(years.carry_forward(classroom, teacher, name="5")) == names


def test_capitals_and_accents_do_not_tell_children_apart(classroom, as_teacher):
    roster.add_students(classroom, ["Ana Garcia", "Ana Gil", "ANA GARCÍA"])
    assert exported(as_teacher, classroom, "Shown as") == [
        *("Ana Garcia", "ANA GARCÍA (3)", "Ana Gil")
    ]


def test_namesakes_are_told_apart_in_the_pdf_for_families(classroom, as_teacher):
    roster.add_students(classroom, ["Ana García"] * 3)
    pages = family_pages(as_teacher, classroom)
    assert [re.findall(r"Ana García(?: \(\d\))?", text) for text in pages] == [
        *(["Ana García"], ["Ana García (2)"], ["Ana García (3)"])
    ]


def test_two_classes_with_one_name_are_told_apart(teacher, classroom, enrolment, desk, as_teacher):
    twins = [roster.create_class(teacher, name=name) for name in ("5B", "5 b")]
    labels = [f"{each.name} ({each.join_code})" for each in twins]
    student = f"/teach/classes/{classroom.id}/students/{enrolment.student_id}/"
    for path in ("/teach/", "/teach/import/", student):
        text = desk.get(path).text
        assert all(label in text for label in labels), path
        assert "Class 4 (" not in text
    assert f"Erase {labels[0]}?" in desk.get(f"/teach/classes/{twins[0].id}/settings/erase/").text
    file = as_teacher.get(f"{API}classes/{twins[0].id}/export.csv")
    assert file.getvalue()
    assert twins[0].join_code.lower() in file["Content-Disposition"]
    years.archive(twins[0])
    text = desk.get("/teach/").text
    assert [label in text for label in labels] == [True, False]


def test_one_surname_comes_before_two_and_namesakes_go_by_their_numbers(teacher, classroom):
    roster.change_class(classroom, sort_by="surname", language="es")
    [older] = roster.add_students(roster.create_class(teacher, name="5"), ["Zoe García"])
    roster.add_students(classroom, ["Ana García López", "Zoe García"])
    enrolling.move(older, classroom)
    labels = [each.label for each in roll.of_class(Classroom.objects.get(id=classroom.id))]
    assert labels == ["Zoe García", "Zoe García (2)", "Ana García López"]
