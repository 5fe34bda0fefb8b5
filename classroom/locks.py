"""What a writer locks first. Play shares its class, and a teacher's change has the class alone.

Call these inside `writing()`. What was read before the lock may be stale, so each reads it again,
and raises ObjectDoesNotExist if it has gone. `db.locks` has the order.
"""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from uuid import UUID

from django.db.models import QuerySet

from classroom.models import Classroom, Enrolment, Erasure, FamilyBatch, Session, Student
from db import locks
from db.locks import Rank
from db.prepared import prepared
from db.transactions import writing


class _StaleListError(Exception):
    pass


def for_play(*classes: UUID) -> None:
    """Until the commit, nobody joins or leaves these classes, and no drill or session changes."""
    locks.on_names(Rank.CLASS, classes, shared=True)


def for_student(classroom: UUID, student: UUID) -> None:
    """For play that has no seat yet. The student must still be in the class, and it running."""
    for_play(classroom)
    if not _running_enrolments(classroom, student):
        raise Enrolment.DoesNotExist
    students([student])


def for_sessions(class_of: Mapping[UUID, UUID]) -> None:
    """For a child's coming or going. It takes the class of each session, by the session's id."""
    for_play(*class_of.values())
    locks.on_rows(Rank.SESSION, Session, class_of)


def for_change(*classes: Classroom, also: Iterable[UUID] = ()) -> None:
    """The classes alone, with their students, who may be playing in other classes.

    `also` names other students whose rows will be written. A queryset is read under the lock.
    A class that is being erased counts as gone.
    """
    new = [each.id for each in classes if not locks.has_alone(Rank.CLASS, each.id)]
    locks.on_names(Rank.CLASS, new)
    stored = Classroom.objects.filter(id__in=[each.id for each in classes]).exclude(name="")
    archived = dict(stored.values_list("id", "archived_at"))
    for each in classes:
        if each.id not in archived:
            raise Classroom.DoesNotExist
        each.archived_at = archived[each.id]
    students([*_students_of(new), *also])


def for_erasing(classroom: UUID, whose: Iterable[UUID]) -> None:
    """The class alone, even one that is being erased, with these students."""
    locks.on_names(Rank.CLASS, [classroom])
    students(whose)


def on_classes(wanted: QuerySet[Classroom], *, with_students: bool = False) -> list[Classroom]:
    """Alone, whichever match once they are locked."""
    while True:
        with suppress(_StaleListError), writing():  # Undoing it lets the classes go.
            locked = set(wanted.values_list("id", flat=True))
            locks.on_names(Rank.CLASS, locked)
            if with_students:
                students(_students_of(locked))
            found = list(wanted.all())
            if not locked.issuperset(each.id for each in found):
                raise _StaleListError
            return found


def on_classes_of(student: UUID) -> list[Classroom]:
    """Every class that they are in, as `for_change` would. They cannot join another meanwhile."""
    theirs = Classroom.objects.filter(enrolments__student=student)
    return on_classes(theirs, with_students=True)


def batch(row: FamilyBatch) -> None:
    """For a worker's step in making a class's PDF."""
    for_play(row.classroom_id)
    locks.on_rows(Rank.BATCH, FamilyBatch, [row.id])


def students(ids: Iterable[UUID]) -> None:
    locks.on_rows(Rank.STUDENT, Student, ids)


def guesses(counted_for: object) -> None:
    """For a count of wrong tries, so that two requests cannot both have the last one."""
    locks.on_names(Rank.GUESSES, [str(counted_for)])


def accounts() -> None:
    """Teachers' passwords, roles and links change seldom, so they have one lock."""
    locks.on_names(Rank.ACCOUNTS, ["accounts"])


def schools() -> None:
    """For a change of schools, or of who is in them."""
    accounts()
    locks.on_names(Rank.SCHOOLS, ["schools"])


def within_schools() -> None:
    """Until the commit, no teacher or class changes school."""
    locks.on_names(Rank.SCHOOLS, ["schools"], shared=True)


def imports_of(teacher: UUID) -> None:
    within_schools()
    locks.on_names(Rank.IMPORTS, [teacher])


def for_entry(classroom: Classroom | None, student: Student | None) -> None:
    """For an audit entry, when its act has no lock that keeps these from being erased."""
    if classroom:
        for_play(classroom.id)
        Classroom.objects.exclude(name="").only("id").get(id=classroom.id)
    if student:
        students([student.id])
        Student.objects.exclude(name="").only("id").get(id=student.id)


def look_by(teacher: UUID) -> None:
    """For recording a download or a look at a PIN, so that a double tap makes one entry."""
    locks.on_names(Rank.LOOK, [teacher])


def note_new_class(classroom: Classroom) -> None:
    locks.note_new(Rank.CLASS, [classroom.id])


def note_new_students(new: Iterable[Student]) -> None:
    locks.note_new(Rank.STUDENT, [each.id for each in new])


def _students_of(classes: Collection[UUID]) -> list[UUID]:
    """With those who are being erased, since they may still have a seat at a table."""
    enrolled = Enrolment.objects.filter(classroom__in=classes)
    leaving = Erasure.objects.filter(classroom__in=classes).exclude(student=None)
    return [id for rows in (enrolled, leaving) for id in rows.values_list("student", flat=True)]


@prepared
def _running_enrolments(classroom: UUID, student: UUID) -> QuerySet[Enrolment, tuple[int]]:
    running = Enrolment.objects.filter(classroom=classroom, classroom__archived_at=None)
    return running.filter(student=student).values_list("id")
