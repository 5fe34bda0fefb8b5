"""Who teaches a class, and what an administrator may change about a teacher.

`by` is whoever does it, for the audit log. It is None for a command.
"""

from collections.abc import Iterable, Iterator
from typing import Final
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from classroom import locks
from classroom.accounts import audit, cover_passes, schools, teachers
from classroom.accounts.audit import Action
from classroom.models import Classroom, CoverPass, Invitation, LmsTicket, School, Student, Teacher
from db.transactions import writing
from games.models import Game

_ROLES: Final = {"is_active": "sign_in", "is_admin": "administrator", "is_lead": "lead"}


def add_co_teacher(classroom: Classroom, username: str, *, by: Teacher | None = None) -> Teacher:
    with writing():
        locks.within_schools()
        locks.for_change(classroom)
        teacher = teachers.named(username, among=_who_could_teach(classroom))
        if not teacher.is_active or (teacher.is_demo and not classroom.is_demo):
            raise ValidationError(_("That account cannot be given a class."))
        _join(classroom, teacher, by)
    return teacher


def remove_co_teacher(
    classroom: Classroom, teacher: Teacher, *, by: Teacher | None = None
) -> list[Classroom]:
    """Gives the archived classes that they leave with it, since those show the same PINs."""
    with writing():
        locks.within_schools()
        theirs = locks.on_classes(teacher.classrooms.all())
        if classroom not in theirs:
            raise Teacher.DoesNotExist
        archived = [each for each in _archived_with(classroom, teacher) if each in theirs]
        staying = list(classroom.teachers.filter(is_active=True).exclude(id=teacher.id))
        if not staying:
            raise ValidationError(_("A class needs a teacher. Add another one first."))
        for each in (classroom, *archived):
            leave(each, teacher, by)
            if not each.teachers.filter(is_active=True).exists():
                for colleague in staying:
                    _join(each, colleague, by)
        _adopt_from_demonstration([classroom, *archived])
        return archived


def successors_of(teacher: Teacher) -> QuerySet[Teacher]:
    others = Teacher.objects.filter(is_active=True, is_demo=False).exclude(id=teacher.id)
    return others if teacher.is_demo else others.filter(school=teacher.school_id)


def hand_over_classes(teacher: Teacher, successor: Teacher, *, by: Teacher | None = None) -> None:
    with writing():
        locks.within_schools()
        theirs = locks.on_classes(teacher.classrooms.all()) if teacher != successor else []
        for classroom in theirs:
            if not _who_could_teach(classroom).filter(id=successor.id).exists():
                raise ValidationError(_("Classes can only be handed over within a school."))
            add_co_teacher(classroom, successor.username, by=by)
            leave(classroom, teacher, by)
        _adopt_from_demonstration(theirs)


def change(teacher: Teacher, *, by: Teacher | None = None, **flags: bool) -> None:
    """`is_admin`, `is_lead` or `is_active`. One who is not active cannot sign in or use a token."""
    with writing():
        locks.accounts()  # Otherwise two administrators could remove each other at once.
        stored = Teacher.objects.get(id=teacher.id)
        admins = Teacher.objects.filter(is_admin=True, is_active=True)
        before = admins.exists()
        if teacher.is_demo and flags.get("is_admin"):
            raise ValidationError(_("The demonstration account cannot be an administrator."))
        Teacher.objects.filter(id=teacher.id).update(**flags)
        if before and not admins.exists():
            raise ValidationError(_("There must be an administrator. Make another one first."))
        if not (flags.get("is_active", True) and flags.get("is_admin", True)):
            Invitation.objects.filter(invited_by=teacher).delete()
            LmsTicket.objects.filter(made_by=teacher).delete()
        if not flags.get("is_active", True):
            Invitation.objects.filter(teacher=teacher).delete()
            cover_passes.end(CoverPass.objects.filter(given_by=teacher))
        for flag, is_on in flags.items():
            if is_on != getattr(stored, flag):
                action = Action.GAVE_ACCESS if is_on else Action.ENDED_ACCESS
                school = stored.school if flag == "is_lead" else None
                audit.record(action, _ROLES[flag], by=by, teacher=teacher, school=school)
    teacher.refresh_from_db()


def leave(classroom: Classroom, teacher: Teacher, by: Teacher | None) -> None:
    """The caller has the class alone, and sees that it keeps a teacher."""
    Game.objects.filter(seats__teacher=teacher, seats__classroom=classroom).delete()
    cover_passes.end(classroom.cover_passes.filter(given_by=teacher))
    classroom.teachers.remove(teacher)
    audit.record(Action.ENDED_ACCESS, "class", by=by, classroom=classroom, teacher=teacher)


def _join(classroom: Classroom, teacher: Teacher, by: Teacher | None) -> None:
    if not classroom.teachers.filter(id=teacher.id).exists():
        classroom.teachers.add(teacher)
        audit.record(Action.GAVE_ACCESS, "class", by=by, classroom=classroom, teacher=teacher)


def _who_could_teach(classroom: Classroom) -> QuerySet[Teacher]:
    """Those of its school. A class of the demonstration's is open to any one real school."""
    school = School.objects.filter(classes=classroom).first()
    if not (school and school.is_demo):
        return Teacher.objects.filter(Q(school=school) | Q(is_demo=True))
    guest = classroom.teachers.filter(is_demo=False).first()
    if guest is None:
        return Teacher.objects.all()
    return Teacher.objects.filter(Q(school=guest.school_id) | Q(is_demo=True))


def _adopt_from_demonstration(classes: Iterable[Classroom]) -> None:
    """A class that a visitor made joins its real teachers' school once only they teach it."""
    made = Classroom.objects.filter(id__in=[each.id for each in classes], is_demo=False)
    for classroom in made.filter(school__is_demo=True).exclude(teachers__is_demo=True):
        schools.take_in(classroom, classroom.teachers.all()[0].school)


def _archived_with(classroom: Classroom, teacher: Teacher) -> list[Classroom]:
    """Their archived classes that hold a child whom they will no longer teach.

    Each is an earlier year of this class, or is shared with a teacher who stays in it. Any other
    is their own, and not a colleague's to take away.
    """
    others = teacher.classrooms.exclude(id=classroom.id)
    lost = Student.objects.filter(enrolments__classroom=classroom).exclude(
        enrolments__classroom__in=others.filter(archived_at=None)
    )
    staying = classroom.teachers.filter(is_active=True).exclude(id=teacher.id)
    linked = Q(id__in=_earlier_years(classroom)) | Q(teachers__in=staying)
    holding = others.exclude(archived_at=None).filter(enrolments__student__in=lost)
    return list(Classroom.objects.filter(linked, id__in=holding).distinct())


def _earlier_years(classroom: Classroom) -> Iterator[UUID]:
    while classroom.carried_from:
        classroom = classroom.carried_from
        yield classroom.id
