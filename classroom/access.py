"""Who may see what. Pages and the API both start from these querysets."""

from typing import Final

from django.db.models import QuerySet
from django.http import HttpRequest

from classroom.models import Assignment, Classroom, Enrolment, Seat, Session, Teacher, Work

STUDENT_SESSION_KEY: Final = "student"

Person = Teacher | Enrolment


def signed_in_student(request: HttpRequest) -> Enrolment | None:
    """None also once the student has left the class, or their PIN has been reset."""
    if STUDENT_SESSION_KEY not in request.session:
        return None
    enrolment, pin_resets = request.session[STUDENT_SESSION_KEY]
    enrolments = Enrolment.objects.select_related("student", "classroom")
    return enrolments.filter(id=enrolment, student__pin_resets=pin_resets).first()


def classes_of(teacher: Teacher) -> QuerySet[Classroom]:
    return Classroom.objects.filter(teachers=teacher)


def enrolments_in(classroom: Classroom) -> QuerySet[Enrolment]:
    return classroom.enrolments.select_related("student")


def assignments_of(teacher: Teacher) -> QuerySet[Assignment]:
    return Assignment.objects.filter(classroom__teachers=teacher).select_related("classroom")


def work_of(enrolment: Enrolment) -> QuerySet[Work]:
    work = Work.objects.filter(student=enrolment.student, assignment__archived_at=None)
    return work.select_related("student", "assignment__classroom")


def sessions_of(person: Person) -> QuerySet[Session]:
    if isinstance(person, Teacher):
        return Session.objects.filter(classroom__teachers=person)
    return Session.objects.filter(classroom=person.classroom_id)


def open_session_of(enrolment: Enrolment) -> Session | None:
    return sessions_of(enrolment).filter(ended_at=None).first()


def seats_of(person: Person) -> QuerySet[Seat]:
    seats = Seat.objects.select_related("assignment", "classroom")
    if isinstance(person, Teacher):
        return seats.filter(teacher=person)
    return seats.filter(student=person.student)
