"""Erase a child or a class for good, down to the database's file.

One transaction takes them out of sight, blanks their name and saves an `Erasure`. Many short ones
then delete their history, so that play goes on. The worker finishes what a request leaves.
"""

from contextlib import suppress
from typing import Final
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import jobs, locks
from classroom.accounts import audit, cover_passes
from classroom.accounts.audit import Action
from classroom.models import (
    Classroom,
    Course,
    CourseMember,
    Enrolment,
    Erasure,
    LmsMover,
    LmsStudent,
    School,
    SchoolAccount,
    Student,
    StudentGroup,
    Teacher,
)
from classroom.rosters.names import mentions
from classroom.services import assignments, deleting, groups, rebuilding, sessions
from db import scrubbing
from db.transactions import empty_log, give_way, writing

STEPS_IN_A_REQUEST: Final = 200  # Enough for one child's year.
STEPS_IN_A_TASK: Final = 25  # Then it queues again, since a table may be waiting for a deal.


def remove_student(enrolment: Enrolment, *, by: Teacher | None = None) -> None:
    """From one class, with all that they did in it. If it was their only one, nothing is left."""
    begin_removing(enrolment, by=by)
    follow_up(enrolment.student_id)


def erase_student(student: Student, teacher: Teacher) -> None:
    """From every class, archived ones too."""
    begin_erasing(student, teacher)
    follow_up(student.id)


def erase_class(classroom: Classroom, *, by: Teacher | None = None) -> None:
    """A student who is in another class keeps what they did there."""
    with writing():
        locks.for_change(classroom)
        for session in classroom.sessions.filter(ended_at=None):
            sessions.end(session)
        cover_passes.end(classroom.cover_passes.all())
        classroom.teachers.clear()
        Course.unlink(classroom)
        classroom.groups.all().delete()  # Their names may hold children's.
        Classroom.objects.filter(id=classroom.id).update(name="", archived_at=timezone.now())
        Erasure.objects.create(classroom=classroom)
        school = School.objects.filter(classes=classroom).first()
        audit.record(Action.ERASED_CLASS, by=by, school=school, size=classroom.enrolments.count())
    _carry_out(classroom.erasures.all(), STEPS_IN_A_REQUEST)
    empty_log(patience=2)


def begin_removing(enrolment: Enrolment, *, by: Teacher | None = None) -> None:
    """The caller should then `follow_up`."""
    with writing():
        locks.for_change(enrolment.classroom)
        _take_out_and_record(enrolment, by)


def begin_erasing(student: Student, teacher: Teacher) -> None:
    """The caller should then `follow_up`."""
    with writing():
        locks.on_classes_of(student.id)
        if student.enrolments.exclude(classroom__teachers=teacher).exists():
            raise ValidationError(
                _("They are also in a class that you do not teach. Its teacher must remove them.")
            )
        for enrolment in student.enrolments.all():
            _take_out_and_record(enrolment, teacher)


def follow_up(student: UUID) -> None:
    """Call this outside any transaction."""
    _carry_out(Erasure.objects.filter(student=student), STEPS_IN_A_REQUEST)
    empty_log(patience=2)


def resume() -> None:
    """Any number of processes may do so at once."""
    _carry_out(Erasure.objects.all(), STEPS_IN_A_TASK)


def _take_out_and_record(enrolment: Enrolment, by: Teacher | None) -> None:
    _take_out(enrolment.id)
    staying = Student.objects.filter(id=enrolment.student_id).exclude(name="").first()
    what = "from_class" if staying else ""
    audit.record(Action.ERASED_STUDENT, what, by=by, classroom=enrolment.classroom, student=staying)


def _take_out(enrolment_id: int) -> Erasure:
    """After this, no list or report has them. The class and the student are locked."""
    enrolment = Enrolment.objects.get(id=enrolment_id)
    student, classroom = enrolment.student, enrolment.classroom
    for session in classroom.sessions.filter(ended_at=None):
        sessions.set_removed(session, student, True)
    _forget_waiting_learners(enrolment)
    enrolment.delete()
    groups.forget_name(student, classroom)
    classroom.family_batches.all().delete()  # The PDFs hold names.
    student.participations.filter(session__classroom=classroom).delete()
    if student.enrolments.exists():
        student.work.filter(assignment__classroom=classroom).delete()
    else:
        student.work.all().delete()  # Also in any class that they moved from.
        Student.objects.filter(id=student.id).update(name="", school_id="")
        SchoolAccount.objects.filter(student=student).delete()
        student.lms_moves.all().delete()
    return Erasure.objects.create(classroom=classroom, student=student)


def _forget_waiting_learners(enrolment: Enrolment) -> None:
    """Any in the LMS's course who may be this child. The roster then does not add them."""
    if LmsStudent.objects.filter(enrolment=enrolment).exists():  # So those are other children.
        return
    student = enrolment.student
    waiting = CourseMember.objects.filter(course__classroom=enrolment.classroom_id, is_waiting=True)
    for member in waiting:
        has_their_id = student.school_id and member.school_id == student.school_id
        if has_their_id or mentions(member.name, student.name):
            member.stop_waiting()


def _carry_out(erasures: QuerySet[Erasure], steps: int) -> None:
    """Names go first, and a class goes after its students."""
    in_order = erasures.order_by("is_scrubbed", F("student").asc(nulls_last=True))
    for _step in range(steps):
        erasure = in_order.select_related("classroom", "student").first()
        if erasure is None:
            return
        with suppress(ObjectDoesNotExist):  # Another process has just finished it.
            if not erasure.is_scrubbed:
                _scrub(list(erasures.filter(is_scrubbed=False)))
            elif erasure.student:
                _delete_some_of_student(erasure, erasure.student)
            else:
                _delete_some_of_class(erasure.classroom)
        give_way()
    jobs.send(jobs.ERASE)


def _scrub(erasures: list[Erasure]) -> None:
    classes = [each.classroom_id for each in erasures if each.student_id is None]
    for enrolment in Enrolment.objects.filter(classroom__in=classes):
        with suppress(ObjectDoesNotExist), writing():
            locks.for_erasing(enrolment.classroom_id, [enrolment.student_id])
            erasures.append(_take_out(enrolment.id))
        give_way()
    scrubbing.rewrite(
        [Student, Classroom, StudentGroup, Course, CourseMember, LmsStudent, LmsMover]
    )
    for each in erasures:
        with writing():
            Erasure.objects.filter(id=each.id).update(is_scrubbed=True)


def _delete_some_of_student(erasure: Erasure, student: Student) -> None:
    classroom = erasure.classroom
    with writing():
        _lock(erasure, student)
        if deleting.some_of_student(student, classroom):
            return
    rest = rebuilding.learn_without(student, classroom)  # Slow, so with no lock held.
    with writing():
        student = _lock(erasure, student)
        if deleting.some_of_student(student, classroom):  # A second tab has played on.
            return
        erasure.delete()
        if student.name:
            rebuilding.catch_up(student, rest)
        elif not student.erasures.exists():
            student.delete()


def _lock(erasure: Erasure, student: Student) -> Student:
    """Raises ObjectDoesNotExist if it is finished, since they may be back in the class by now."""
    locks.for_erasing(erasure.classroom_id, [student.id])
    return Student.objects.get(erasures=erasure.id)


def _delete_some_of_class(classroom: Classroom) -> None:
    with writing():
        locks.for_erasing(classroom.id, assignments.moved_from(classroom))
        if not deleting.some_of_class(classroom):
            classroom.delete()
