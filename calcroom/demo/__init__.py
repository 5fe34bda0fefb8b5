"""The demonstration: its school and teachers, and how a visitor signs in."""

from dataclasses import dataclass
from typing import Final

from django.core.exceptions import ImproperlyConfigured
from django.db.models import QuerySet
from django.utils import timezone

from calcroom.demo import history, school
from classroom.accounts import credentials, schools
from classroom.models import Classroom, School, Teacher
from classroom.services import growth, roster
from db.transactions import writing

USERNAME: Final = "demo"
LEAD: Final = "demo-lead"
COLLEAGUE: Final = "demo-colleague"  # Teaches the other classes, and cannot sign in.


@dataclass(frozen=True, slots=True)
class Visit:
    """How to sign in to the demonstration."""

    username: str
    password: str
    join_code: str
    student: str
    pin: str
    lead_username: str
    lead_password: str


def exists() -> bool:
    return _running().exists() and not school.missing()


def prepare() -> Visit:
    """Make whatever is not there, and undo whatever would keep a visitor out."""
    with writing():
        own_school = schools.demonstration()
        teacher, lead = _account(USERNAME, own_school), _account(LEAD, own_school, is_lead=True)
        password, lead_password = _let_in(teacher), _let_in(lead)
        # An earlier release's demonstration had no year group.
        _running().filter(year_group=None).update(year_group=history.YEAR_GROUP)
        classroom = _running().order_by("created_at").first() or history.new_class(teacher)
        colleague = _account(COLLEAGUE, own_school)
        others = [school.new_class(colleague, story) for story in school.missing()]
        school.set_contest(lead, [classroom, *others])
    growth.note_due(timezone.now() + growth.DELAY)
    enrolment = classroom.enrolments.first() or roster.add_students(classroom, ["Badger"])[0]
    name, pin = enrolment.student.name, credentials.pin_of(enrolment.student)
    return Visit(USERNAME, password, classroom.join_code, name, pin, LEAD, lead_password)


def _running() -> QuerySet[Classroom]:
    return school.classes().filter(teachers__username=USERNAME, archived_at=None)


def _account(username: str, own_school: School, *, is_lead: bool = False) -> Teacher:
    teacher = Teacher.objects.filter(username=username).first()
    if teacher is None:
        teacher = Teacher(username=username, is_demo=True)
        teacher.set_unusable_password()
    if not teacher.is_demo:
        raise ImproperlyConfigured(f"--demo needs the username {username}, and a teacher has it.")
    teacher.school, teacher.is_lead, teacher.is_active = own_school, is_lead, True
    teacher.save()
    return teacher


def _let_in(teacher: Teacher) -> str:
    """Gives their password."""
    password = credentials.derived("demo", teacher.username)[:10]
    if not teacher.check_password(password):
        teacher.set_password(password)
        teacher.save()
    return password
