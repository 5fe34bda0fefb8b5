"""Erase a child or a class for good, down to the database's file.

One transaction decides it, by saving an `Erasure`. Many short ones then carry it out, so that play
goes on. If that is cut short, a repeat or the sweep finishes it.
"""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from functools import partial
from typing import Final, TypeVar
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db.models import F, Model, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import locks
from classroom.models import Classroom, Enrolment, Erasure, Student, Teacher
from classroom.services import assignments, deleting, rebuilding, sessions
from db import scrubbing
from db.transactions import empty_log, give_way, writing

_Row = TypeVar("_Row", bound=Model)

ABANDONED_AFTER: Final = timedelta(minutes=5)  # Until then, its request may be at work on it.

_WITH_NAMES: Final = (Student, Classroom)


def remove_student(enrolment: Enrolment) -> None:
    """From one class, with all that they did in it. If it was their only one, nothing is left."""
    finish(begin_removing(enrolment))


def erase_student(student: Student, teacher: Teacher) -> None:
    """From every class, archived ones too."""
    finish(begin_erasing(student, teacher))


def erase_class(classroom: Classroom) -> None:
    """A student who is in another class keeps what they did there."""
    with writing():
        locks.for_change(classroom)
        for session in classroom.sessions.filter(ended_at=None):
            sessions.end(session)
        classroom.archived_at = classroom.archived_at or timezone.now()
        classroom.save(update_fields=["archived_at"])
        _note(classroom.enrolments.all())
        Erasure.objects.get_or_create(classroom=classroom.id, enrolment=None)
    finish(Erasure.objects.filter(classroom=classroom.id))


def begin_removing(enrolment: Enrolment) -> QuerySet[Erasure]:
    """The caller must then `finish`, outside any transaction."""
    with writing():
        locks.for_change(enrolment.classroom)
        return _note([Enrolment.objects.get(id=enrolment.id)])


def begin_erasing(student: Student, teacher: Teacher) -> QuerySet[Erasure]:
    """The caller must then `finish`, outside any transaction."""
    with writing():
        locks.on_classes(Classroom.objects.filter(enrolments__student=student))
        enrolments = list(Student.locked(student.id).enrolments.all())
        if student.enrolments.exclude(classroom__teachers=teacher).exists():
            raise ValidationError(
                _("They are also in a class that you do not teach. Its teacher must remove them.")
            )
        return _note(enrolments)


def begun_for(student: UUID) -> QuerySet[Erasure]:
    theirs = Enrolment.objects.filter(student=student)
    return Erasure.objects.filter(enrolment__in=theirs.values("id"))


def finish(erasures: QuerySet[Erasure]) -> None:
    """Any number of processes may do so at once."""
    begun = list(erasures.order_by(F("enrolment").asc(nulls_last=True)))
    if not begun:
        return
    for each in begun:
        if each.enrolment:
            _remove(each.enrolment)
        else:
            _in_steps(Classroom.objects.filter(id=each.classroom), _delete_some_of_class)
    scrubbing.rewrite(_WITH_NAMES)
    with writing():
        Erasure.objects.filter(id__in=[each.id for each in begun]).delete()
    empty_log(patience=2)


def sweep(now: datetime) -> None:
    finish(Erasure.objects.filter(begun_at__lt=now - ABANDONED_AFTER))


def _note(enrolments: Iterable[Enrolment]) -> QuerySet[Erasure]:
    wanted = [Erasure(classroom=each.classroom_id, enrolment=each.id) for each in enrolments]
    Erasure.objects.bulk_create(wanted, ignore_conflicts=True)
    return Erasure.objects.filter(enrolment__in=[each.enrolment for each in wanted])


def _in_steps(doomed: QuerySet[_Row], step: Callable[[_Row], None]) -> None:
    """Each step is one transaction, and the last deletes the row."""
    while row := doomed.first():
        try:
            with writing():
                step(row)
        except ObjectDoesNotExist:
            if doomed.exists():  # Or else another process has finished it.
                raise
        give_way()


def _remove(id: int) -> None:
    doomed = Enrolment.objects.filter(id=id).select_related("student", "classroom")
    if enrolment := doomed.first():
        # These read a whole history, so they come before any lock.
        rest = rebuilding.learn_without(enrolment.student, enrolment.classroom)
        strays = deleting.stray_attempts(enrolment)
        _in_steps(doomed, partial(_remove_some, rest=rest, strays=strays))


def _remove_some(enrolment: Enrolment, rest: rebuilding.Learned, strays: list[int]) -> None:
    student, classroom = enrolment.student, enrolment.classroom
    locks.for_change(classroom)
    enrolment.refresh_from_db(fields=["namesake"])  # It raises if the row has gone.
    playing = {"participants__student": student, "participants__is_removed": False}
    for session in classroom.sessions.filter(ended_at=None, **playing):
        sessions.set_removed(session, student, True)
        return
    if deleting.some_of_student(enrolment, strays):
        return
    enrolment.delete()
    if student.enrolments.exists():
        rebuilding.catch_up(student, rest)
    else:
        student.delete()


def _delete_some_of_class(classroom: Classroom) -> None:
    locks.for_change(classroom, also=assignments.moved_from(classroom))
    if not deleting.some_of_class(classroom):
        classroom.delete()
