import json
from base64 import b64encode

import pytest
from django.urls import reverse

from classroom.models import Classroom, Student
from classroom.rosters.decoding import decode
from classroom.services import roster
from tests.support.rosters import EXPECTED, SAMPLES

TEXTS = [n for n in EXPECTED if "students" in EXPECTED[n] and not n.endswith((".zip", ".xlsx"))]
LETTER = "Class 4A\nMrs Heron\n12/09/2026\nOtter Brook, Wren Lark and Vole Bank"


@pytest.fixture
def desk(client, teacher):
    client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
    return client


def paste(desk, classroom, names, **more):
    return desk.post(reverse("students", args=[classroom.id]), {"names": names, **more})


def names():
    return sorted(Student.objects.values_list("name", flat=True))


@pytest.mark.parametrize("name", TEXTS)
def test_the_box_reads_each_sample_as_a_file_is_read(desk, classroom, name):
    text = decode((SAMPLES / name).read_bytes(), None, "").text
    for _again in range(2):
        paste(desk, classroom, text, previewed=True)
        assert names() == sorted(each["name"] for each in EXPECTED[name]["students"])


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (LETTER, "Left out: “Class 4A”, “Mrs Heron”"),
        ("Name,Class\nA,4A\nB,4B", "several classes"),
        ("García López, Ana María", "is one child or two"),
    ],
)
def test_a_list_that_needs_a_look_waits_for_one(desk, classroom, text, warning):
    assert warning in paste(desk, classroom, text).text
    assert names() == []


def test_corrections_are_followed_and_bad_ones_refused(desk, classroom):
    for bad in ("[1]", '{"4.1": 7}', "{"):
        assert paste(desk, classroom, LETTER, previewed=True, lines=bad).status_code == 200
    assert names() == []
    paste(desk, classroom, LETTER, previewed=True, lines=json.dumps({"4.1": None, "4.2": "Wren"}))
    assert names() == ["Vole Bank", "Wren"]


def test_other_case_accents_or_apostrophes_add_nobody(desk, classroom):
    first = ["Ana García", "Mary-Jane Søn", "Sean O'Neill", "Łucja Wróbel"]
    paste(desk, classroom, "\n".join(first))
    paste(desk, classroom, "ANA GARCIA\nmary jane son\nSeán O’Neill\nLucja Wrobel")
    assert names() == first


def test_namesakes_are_those_whom_an_import_takes_for_one_another(classroom):
    roster.add_students(classroom, ["Łucja O’Neill", "Lucja O'Neill"])
    labels = [each.label for each in classroom.enrolments.all()]
    assert labels == ["Łucja O’Neill", "Lucja O'Neill (2)"]


@pytest.mark.parametrize(("order", "language"), [({}, "es"), ({"language": "en"}, "en")])
def test_an_import_makes_classes_in_the_language_that_the_teacher_reads(desk, order, language):
    order = order | {"file": b64encode(b"Nombre;Clase\nAna;4A").decode(), "dry_run": False}
    desk.post("/api/v1/imports/", order, "application/json", headers={"Accept-Language": "es-MX"})
    assert Classroom.objects.get().language == language
