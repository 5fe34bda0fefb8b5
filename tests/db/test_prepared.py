from uuid import uuid4

import pytest

from classroom.models import Enrolment, Student
from classroom.services import roster
from db.prepared import prepared


def in_class(classroom, name, level):
    rows = Enrolment.objects.filter(classroom=classroom, student__name=name)
    return rows.filter(student__starting_level=level, student__gentle=False).select_related(
        "student"
    )


def test_it_gives_the_rows_that_the_queryset_would(classroom, django_assert_num_queries):
    names = ["Otter", "Otter", "O'Lynx; %s", "31313"]
    roster.add_students(classroom, names, level=2)
    roster.add_students(classroom, names)
    quick = prepared(in_class)
    for name in [*names, "Nobody"]:
        for arguments in ((classroom.id, name, 2), (classroom.id, name, None), (uuid4(), name, 2)):
            expected = [(row, row.student.created_at) for row in in_class(*arguments)]
            with django_assert_num_queries(1):
                assert [(row, row.student.created_at) for row in quick(*arguments)] == expected
    assert len(quick(classroom.id, "Otter", 2)) == 2


def test_an_argument_that_would_be_frozen_into_the_sql_is_refused(db):
    with pytest.raises(TypeError, match="straight"):
        prepared(lambda name: Student.objects.filter(name__contains=name))("Ott")
    with pytest.raises(TypeError, match="bool"):
        prepared(lambda gentle: Student.objects.filter(gentle=gentle))(True)
