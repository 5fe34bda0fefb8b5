"""A class's students, in the order that its teacher chose or that a child looks for."""

from uuid import UUID

from django.db.models import QuerySet

from classroom.models import Classroom, Enrolment, Session, Student, StudentGroup
from classroom.rosters import collation
from classroom.rosters.names import short_name
from db.prepared import prepared


@prepared
def _enrolments(classroom: UUID) -> QuerySet[Enrolment]:
    return Enrolment.objects.filter(classroom=classroom).select_related("student")


def _unsorted(classroom: Classroom) -> list[Enrolment]:
    enrolments = _enrolments(classroom.id)
    for enrolment in enrolments:
        enrolment.classroom = classroom
    return enrolments


def of_class(classroom: Classroom) -> list[Enrolment]:
    return sorted(_unsorted(classroom), key=lambda each: classroom.place_of(each.student))


def by_group(
    classroom: Classroom, listed: list[Enrolment]
) -> list[tuple[StudentGroup, list[Enrolment]]]:
    """Each group with its members, who keep their order."""
    groups = classroom.groups.prefetch_related("members")
    members = {group: set(group.members.all()) for group in groups}
    in_order = sorted(members, key=lambda group: collation.key(group.name, classroom.language))
    return [(group, [each for each in listed if each in members[group]]) for group in in_order]


def by_short_name(classroom: Classroom) -> list[Enrolment]:
    """For lists that children read, which show no surname to go by."""

    def place(each: Enrolment) -> tuple[collation.Key, int]:
        language = classroom.language
        return collation.key(short_name(each.student.name, language), language), each.namesake

    return sorted(_unsorted(classroom), key=place)


def absent_from(session: Session) -> list[Student]:
    away = session.participants.filter(joined_at=None).select_related("student")
    return sorted((each.student for each in away), key=session.classroom.place_of)


def without_a_voice(classroom: Classroom) -> list[Enrolment]:
    """Those who should be read to, and whose last device could not."""
    told = classroom.enrolments.exclude(student__missing_voice="").select_related("student")
    lacking = (each for each in told if each.lacks_a_voice)
    return sorted(lacking, key=lambda each: classroom.place_of(each.student))
