"""A class's students, in the order and under the names that a child looks for."""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from classroom.models import Classroom, Enrolment, Session, Student
from classroom.rosters.names import sort_key
from games.prepared import prepared


@dataclass(frozen=True, slots=True)
class Listed:
    enrolment: Enrolment

    @property
    def short_name(self) -> str:
        return self.enrolment.short_name


@prepared
def _enrolments(classroom: UUID) -> QuerySet[Enrolment]:
    return Enrolment.objects.filter(classroom=classroom).select_related("student")


def of_class(classroom: Classroom) -> list[Listed]:
    enrolments = _enrolments(classroom.id)
    for enrolment in enrolments:
        enrolment.classroom = classroom
    return sorted(map(Listed, enrolments), key=lambda each: sort_key(each.enrolment.student.name))


def absent_from(session: Session) -> list[Student]:
    away = session.participants.filter(joined_at=None).select_related("student")
    return in_order(each.student for each in away)


def in_order(students: Iterable[Student]) -> list[Student]:
    return sorted(students, key=lambda each: (sort_key(each.name), each.created_at))
