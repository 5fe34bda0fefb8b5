"""A class's students, in the order and under the names that a child looks for."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet

from classroom.models import Classroom, Enrolment, Session, Student
from classroom.rosters.names import sort_key
from db.prepared import prepared


@prepared
def _enrolments(classroom: UUID) -> QuerySet[Enrolment]:
    return Enrolment.objects.filter(classroom=classroom).select_related("student")


def of_class(classroom: Classroom) -> list[Enrolment]:
    enrolments = _enrolments(classroom.id)
    for enrolment in enrolments:
        enrolment.classroom = classroom
    return sorted(enrolments, key=lambda each: sort_key(each.student.name))


def absent_from(session: Session) -> list[Student]:
    away = session.participants.filter(joined_at=None).select_related("student")
    return in_order(each.student for each in away)


def in_order(students: Iterable[Student]) -> list[Student]:
    return sorted(students, key=lambda each: (sort_key(each.name), each.created_at))
