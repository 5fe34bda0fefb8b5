"""Classes, and the students in them."""

from collections.abc import Sequence
from typing import Any

from django.db.models import F, Model

from classroom import jobs
from classroom.accounts import credentials
from classroom.activity import ACTIVITIES
from classroom.models import Classroom, Enrolment, Student, Table, Teacher, Teaching
from classroom.rosters.names import namesake_numbers, readings, tidy
from classroom.services import deadlines, enrolling, families, levels, rebuilding, sessions
from db.transactions import writing
from games.models import Game


def create_class(teacher: Teacher, **fields: Any) -> Classroom:
    with writing():
        classroom = Classroom(join_code=_free_code(), language=teacher.language or "en")
        _set(classroom, fields)
        classroom.check_bounds(classroom.level)
        classroom.save()
        Teaching.objects.create(teacher=teacher, classroom=classroom)
        return classroom


def change_class(classroom: Classroom, **fields: Any) -> None:
    """A new starting level moves each student who has none of their own."""
    enrolled = Student.objects.filter(id__in=classroom.enrolments.values("student"))
    with writing():
        # As stored, so that two saves at once cannot move the due times twice.
        zone = Classroom.objects.select_for_update(no_key=True).get(id=classroom.id).zone
        restarts = fields.get("level", classroom.level) != classroom.level
        _set(classroom, fields)
        classroom.check_bounds(classroom.level)
        classroom.save(update_fields=list(fields))
        for student in enrolled.select_for_update(no_key=True).order_by("id"):
            _place(student, classroom, restarts and student.starting_level is None)
        if fields.get("time_zone", zone.key) != zone.key:
            deadlines.follow_new_zone(classroom, zone)
            Classroom.objects.filter(id=classroom.id).update(needs_recount=True)
            jobs.send_after_commit(jobs.RECOUNT, str(classroom.id))


def renew_code(classroom: Classroom) -> None:
    """The old code and every printed card stop working. Nobody is signed out."""
    with writing():
        classroom.join_code = _free_code()
        classroom.save(update_fields=["join_code"])


def add_students(
    classroom: Classroom, names: Sequence[str], level: int | None = None, **settings: Any
) -> list[Enrolment]:
    """All of them or none. Two children with one name stay two."""
    with writing():
        students = [
            Student(level=level or classroom.level, starting_level=level, **settings)
            for _name in names
        ]
        for student, name in zip(students, names, strict=True):
            _set(student, {"name": name})
            student.check_bounds(student.level)
        return enrolling.enrol(classroom, Student.objects.bulk_create(students))


def change_student(enrolment: Enrolment, **fields: Any) -> None:
    """A new `starting_level` moves the student to it. So does `level`, even if it is not new."""
    with writing():
        student = enrolment.student = Student.locked(enrolment.student_id)
        before, old_name = student.starting_level, student.name
        if level := fields.pop("level", None):
            fields["starting_level"] = level
        _set(student, fields)
        student.check_bounds(student.starting_level or enrolment.classroom.level)
        student.save(update_fields=list(fields))
        _place(student, enrolment.classroom, bool(level) or student.starting_level != before)
        if student.name != old_name:
            _rename(student, old_name)


def reset_pin(student: Student) -> None:
    """A new PIN and card. The student is signed out everywhere, and any lock is lifted."""
    with writing():
        Student.objects.filter(id=student.id).update(pin_resets=F("pin_resets") + 1)
        student.wrong_pins.all().delete()
    student.refresh_from_db()


def remove_student(enrolment: Enrolment) -> None:
    """Take a student out of a class, with everything that they did in it.

    A game that they shared stays whole for the others, with no name on their seat.
    """
    student, classroom = enrolment.student, enrolment.classroom
    with writing():
        families.forget(classroom)
        for session in classroom.sessions.filter(ended_at=None):
            sessions.set_removed(session, student, True)
        _lock_play(student, classroom)
        student.attempts.filter(classroom=classroom).delete()
        student.participations.filter(session__classroom=classroom).delete()
        modes = [mode for each in ACTIVITIES.values() for mode in each.shared_modes]
        at_tables = student.seats.filter(classroom=classroom, mode__in=modes)
        shared = list(at_tables.values_list("game", flat=True))
        at_tables.delete()
        deserted = Game.objects.filter(id__in=shared, seats=None)
        deserted.exclude(id__in=Table.objects.values("game")).delete()
        student.work.filter(assignment__classroom=classroom).delete()
        Game.objects.filter(seats__student=student, seats__classroom=classroom).delete()
        enrolment.delete()
        if not student.enrolments.exists():
            student.delete()
        else:
            rebuilding.rebuild(student.id)


def _lock_play(student: Student, classroom: Classroom) -> None:
    """Wait for any move that they are making, and for another class that is removing them."""
    seats = student.seats.filter(classroom=classroom)
    for model, column in ((Table, "table"), (Game, "game")):
        rows = model.objects.filter(id__in=seats.values(column)).order_by("id")
        list(rows.select_for_update(no_key=True).values_list("id"))
    Student.locked(student.id)


def _free_code() -> str:
    while Classroom.objects.filter(join_code=(code := credentials.new_join_code())).exists():
        pass
    return code


def _rename(student: Student, old_name: str) -> None:
    """Bring every copy of the name into line."""
    for enrolment in student.enrolments.select_related("classroom"):
        if readings(student.name) != readings(old_name):
            others = enrolment.classroom.enrolments.exclude(id=enrolment.id)
            taken = others.values_list("student__name", "namesake")
            [enrolment.namesake] = namesake_numbers([student.name], taken)
            enrolment.save(update_fields=["namesake"])
        named = student.seats.filter(classroom=enrolment.classroom).exclude(name="")
        named.update(name=enrolment.short_name)


def _place(student: Student, classroom: Classroom, restart: bool) -> None:
    level = (student.starting_level or classroom.level) if restart else student.level
    if not classroom.archived_at:
        levels.place(student, classroom, level)


def _set(row: Model, fields: dict[str, Any]) -> None:
    for name, value in fields.items():
        setattr(row, name, tidy(value) if name in ("name", "school_id") else value)
    row.clean_fields()
