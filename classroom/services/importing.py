"""Import a class list: all of it or none. Nobody is renamed, moved or deleted."""

from collections import defaultdict
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classroom import locks
from classroom.models import Classroom, Student, Teacher
from classroom.reports import imports
from classroom.reports.imports import Destination, Plan, PlannedClass
from classroom.rosters.roster import Roster
from classroom.services import enrolling
from classroom.services.roster import create_class
from db.transactions import writing


def import_roster(
    teacher: Teacher, roster: Roster, destination: Destination, **new_class_settings: Any
) -> Plan:
    """Returns what was done."""
    with writing():
        # Otherwise two imports at once would each make the same class, or add the same child.
        locks.imports_of(teacher.id)
        locked = locks.on_classes(teacher.classrooms.filter(archived_at=None))
        plan = imports.plan(teacher, roster, destination)
        if plan.problems:
            raise ValidationError([problem.render(_) for problem in plan.problems])
        if plan.needs_class:
            raise ValidationError(_("The list names no classes. Choose a class for it."))
        if any(each.classroom not in (None, *locked) for each in plan.classes):
            raise Classroom.DoesNotExist  # It became theirs, or was brought back, a moment ago.
        classrooms = {
            each: each.classroom or create_class(teacher, name=each.name, **new_class_settings)
            for each in plan.classes
        }
        joining = _students_by_class(plan, classrooms)
        for planned, classroom in classrooms.items():
            planned.classroom = classroom
            if joining[planned]:
                enrolling.enrol(classroom, joining[planned])
        return plan


def _students_by_class(
    plan: Plan, classrooms: dict[PlannedClass, Classroom]
) -> defaultdict[PlannedClass, list[Student]]:
    """Saves the new students, and any ID that a student lacked."""
    changing = [
        each.known.id for each in plan.students if each.known and (each.joins or each.gains_id)
    ]
    locks.students(changing)
    known = enrolling.staying(changing)
    new, joining = [], defaultdict(list)
    for each in plan.students:
        if not each.known:
            level = classrooms[each.places[0]].level
            student = Student(name=each.name, school_id=each.school_id, level=level)
            new.append(student)
        elif each.known.id in known:
            student = known[each.known.id]
        else:
            continue
        if each.gains_id:
            student.school_id = each.school_id
            student.save(update_fields=["school_id"])
        for place in each.joins:
            joining[place].append(student)
    locks.note_new_students(Student.objects.bulk_create(new))
    return joining
