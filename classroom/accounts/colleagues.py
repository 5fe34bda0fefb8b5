"""Who teaches a class, and what an administrator may change about a teacher."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classroom.accounts import teachers
from classroom.models import Classroom, Invitation, Teacher
from db.transactions import writing
from games.models import Game


def add_co_teacher(classroom: Classroom, username: str) -> Teacher:
    teacher = teachers.named(username)
    if not teacher.is_active or (teacher.is_demo and not classroom.is_demo):
        raise ValidationError(_("That account cannot be given a class."))
    with writing():
        classroom.teachers.add(teacher)
    return teacher


def remove_co_teacher(classroom: Classroom, teacher: Teacher) -> None:
    with writing():
        classroom.lock()
        if not classroom.teachers.filter(is_active=True).exclude(id=teacher.id).exists():
            raise ValidationError(_("A class needs a teacher. Add another one first."))
        _leave(classroom, teacher)


def hand_over_classes(teacher: Teacher, successor: Teacher) -> None:
    with writing():
        for classroom in teacher.classrooms.order_by("id") if teacher != successor else ():
            add_co_teacher(classroom, successor.username)
            _leave(classroom, teacher)


def change(teacher: Teacher, **flags: bool) -> None:
    """`is_admin` or `is_active`. Someone who is not active cannot sign in or use a token."""
    with writing():
        # Locked together, so that two administrators cannot remove each other at once.
        admins = Teacher.objects.filter(is_admin=True, is_active=True)
        before = list(admins.select_for_update(no_key=True).order_by("id"))
        if teacher.is_demo and flags.get("is_admin"):
            raise ValidationError(_("The demonstration account cannot be an administrator."))
        Teacher.objects.filter(id=teacher.id).update(**flags)
        if before and not admins.exists():
            raise ValidationError(_("There must be an administrator. Make another one first."))
        if not all(flags.values()):
            Invitation.objects.filter(invited_by=teacher).delete()
        if not flags.get("is_active", True):
            Invitation.objects.filter(teacher=teacher).delete()
    teacher.refresh_from_db()


def _leave(classroom: Classroom, teacher: Teacher) -> None:
    Game.objects.filter(seats__teacher=teacher, seats__classroom=classroom).delete()
    classroom.teachers.remove(teacher)
