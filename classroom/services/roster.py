"""Classes, and the students in them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import F, Model
from django.utils.translation import gettext as _

from classroom import credentials
from classroom.models import Classroom, Enrolment, Participant, Seat, Student, Teacher, Teaching
from classroom.models.classes import MAX_CLASS_SIZE
from classroom.rosters.names import tidy
from classroom.services import assignments, families, skills
from classroom.services.sessions import attendance
from games.models import Game
from games.transactions import writing


def create_class(teacher: Teacher, **fields: Any) -> Classroom:
    with writing():
        classroom = Classroom(join_code=credentials.new_join_code())
        while Classroom.objects.filter(join_code=classroom.join_code).exists():
            classroom.join_code = credentials.new_join_code()
        _set(classroom, fields)
        classroom.check_bounds(classroom.level)
        classroom.save()
        Teaching.objects.create(teacher=teacher, classroom=classroom)
        return classroom


def change_class(classroom: Classroom, **fields: Any) -> None:
    """A new starting level moves each student who has none of their own."""
    zone = classroom.time_zone
    enrolled = Student.objects.filter(id__in=classroom.enrolments.values("student"))
    with writing():
        restarts = fields.get("level", classroom.level) != classroom.level
        _set(classroom, fields)
        classroom.check_bounds(classroom.level)
        classroom.save(update_fields=list(fields))
        for student in enrolled.select_for_update(no_key=True).order_by("id"):
            _place(student, classroom, restarts and student.starting_level is None)
    if classroom.time_zone != zone:
        skills.rebuild_all(enrolled)  # Its days now begin at another moment.


def add_students(
    classroom: Classroom, names: Sequence[str], level: int | None = None, **settings: Any
) -> list[Enrolment]:
    """All of them or none. Two children with one name stay two."""
    with writing():
        assignments.lock(classroom)
        if classroom.enrolments.count() + len(names) > MAX_CLASS_SIZE:
            raise ValidationError(
                _("A class holds up to %(limit)s students."), params={"limit": MAX_CLASS_SIZE}
            )
        students = [
            Student(level=level or classroom.level, starting_level=level, **settings)
            for _name in names
        ]
        for student, name in zip(students, names, strict=True):
            _set(student, {"name": name})
            student.check_bounds(student.level)
        Student.objects.bulk_create(students)
        assignments.welcome(classroom, students)
        Participant.objects.bulk_create(
            Participant(session=session, student=student)
            for session in classroom.sessions.filter(ended_at=None)
            for student in students
        )
        return Enrolment.objects.bulk_create(
            Enrolment(classroom=classroom, student=student) for student in students
        )


def add_missing_students(classroom: Classroom, names: Sequence[str]) -> list[Enrolment]:
    """Add those not in the class yet, so that pasting a list again changes nothing."""
    with writing():
        assignments.lock(classroom)
        present = Counter(classroom.enrolments.values_list("student__name", flat=True))
        return add_students(classroom, list((Counter(names) - present).elements()))


def change_student(enrolment: Enrolment, **fields: Any) -> None:
    """A new `starting_level` moves the student to it. So does `level`, even if it is not new."""
    with writing():
        student = enrolment.student = skills.locked(enrolment.student_id)
        before = student.starting_level
        if level := fields.pop("level", None):
            fields["starting_level"] = level
        _set(student, fields)
        student.check_bounds(student.starting_level or enrolment.classroom.level)
        student.save(update_fields=list(fields))
        _place(student, enrolment.classroom, bool(level) or student.starting_level != before)


def reset_pin(student: Student) -> None:
    """A new PIN and card. The student is signed out everywhere, and any lock is lifted."""
    with writing():
        Student.objects.filter(id=student.id).update(
            pin_resets=F("pin_resets") + 1, wrong_pins=0, locked_until=None
        )
    student.refresh_from_db()


def remove_student(enrolment: Enrolment) -> None:
    """Take a student out of a class, with everything that they did in it.

    A game that they shared stays whole for the others, with no name on their seat.
    """
    student, classroom = enrolment.student, enrolment.classroom
    with writing():
        families.forget(classroom)
        for session in classroom.sessions.filter(ended_at=None):
            attendance.set_removed(session, student, True)
        student.attempts.filter(classroom=classroom).delete()
        student.participations.filter(session__classroom=classroom).delete()
        student.seats.filter(classroom=classroom, mode=Seat.Mode.TABLE).delete()
        student.work.filter(assignment__classroom=classroom).delete()
        Game.objects.filter(seats__student=student, seats__classroom=classroom).delete()
        enrolment.delete()
        if not student.enrolments.exists():
            student.delete()
        else:
            skills.rebuild(student.id)


def _place(student: Student, classroom: Classroom, restart: bool) -> None:
    level = (student.starting_level or classroom.level) if restart else student.level
    skills.move_to(student, student.bounds_in(classroom).clamp(level))


def _set(row: Model, fields: dict[str, Any]) -> None:
    for name, value in fields.items():
        setattr(row, name, tidy(value) if name == "name" else value)
    row.clean_fields()
