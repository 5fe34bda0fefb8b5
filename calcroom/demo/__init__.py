"""The demonstration: its teacher, and how a visitor signs in."""

from dataclasses import dataclass
from typing import Final

from django.core.exceptions import ImproperlyConfigured
from django.db.models import QuerySet

from calcroom.demo import history
from classroom.accounts import credentials
from classroom.models import Classroom, Teacher
from classroom.services import roster
from db.transactions import writing

USERNAME: Final = "demo"


@dataclass(frozen=True, slots=True)
class Visit:
    """How to sign in to the demonstration."""

    username: str
    password: str
    join_code: str
    student: str
    pin: str


def exists() -> bool:
    return _running().exists()


def prepare() -> Visit:
    """Make the class if it is not there, and undo whatever would keep a visitor out."""
    password = credentials.derived("demo", USERNAME)[:10]
    with writing():
        teacher = Teacher.objects.filter(is_demo=True).first() or _new_teacher()
        if not (teacher.is_active and teacher.check_password(password)):
            teacher.is_active = True
            teacher.set_password(password)
            teacher.save()
        classroom = _running().order_by("created_at").first() or history.new_class(teacher)
    enrolment = classroom.enrolments.first() or roster.add_students(classroom, ["Badger"])[0]
    student = enrolment.student
    return Visit(USERNAME, password, classroom.join_code, student.name, credentials.pin_of(student))


def _running() -> QuerySet[Classroom]:
    return Classroom.objects.filter(is_demo=True, teachers__is_demo=True, archived_at=None)


def _new_teacher() -> Teacher:
    if Teacher.objects.filter(username=USERNAME).exists():
        raise ImproperlyConfigured(f"--demo needs the username {USERNAME}, and a teacher has it.")
    return Teacher(username=USERNAME, is_demo=True)
