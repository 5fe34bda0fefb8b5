"""A class's students, in the order and under the names that a child looks for."""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from classroom.models import Classroom, Enrolment, Student
from classroom.rosters.names import short_names, sort_key
from games.prepared import prepared


@dataclass(frozen=True, slots=True)
class Listed:
    enrolment: Enrolment
    short_name: str


@prepared
def _enrolments(classroom: UUID) -> QuerySet[Enrolment]:
    return Enrolment.objects.filter(classroom=classroom).select_related("student")


def of_class(classroom: Classroom) -> list[Listed]:
    # Named in order of joining, so that a newcomer never changes what is on a printed card.
    enrolments = _enrolments(classroom.id)
    for enrolment in enrolments:
        enrolment.classroom = classroom
    names = short_names([enrolment.student.name for enrolment in enrolments])
    listed = map(Listed, enrolments, names)
    return sorted(listed, key=lambda each: sort_key(each.enrolment.student.name))


def in_order(students: Iterable[Student]) -> list[Student]:
    return sorted(students, key=lambda each: (sort_key(each.name), each.created_at))
