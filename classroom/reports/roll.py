"""A class's students, in the order and under the names that a child looks for."""

from collections.abc import Iterable
from dataclasses import dataclass

from classroom import access
from classroom.models import Classroom, Enrolment, Student
from classroom.rosters.names import short_names, sort_key


@dataclass(frozen=True, slots=True)
class Listed:
    enrolment: Enrolment
    short_name: str


def of_class(classroom: Classroom) -> list[Listed]:
    # Named in order of joining, so that a newcomer never changes what is on a printed card.
    enrolments = list(access.enrolments_in(classroom))
    names = short_names([enrolment.student.name for enrolment in enrolments])
    listed = map(Listed, enrolments, names)
    return sorted(listed, key=lambda each: sort_key(each.enrolment.student.name))


def in_order(students: Iterable[Student]) -> list[Student]:
    return sorted(students, key=lambda each: (sort_key(each.name), each.created_at))
