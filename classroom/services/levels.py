"""Put a student at a level, within the limits that their teachers have set."""

from classroom.models import Classroom, Student


def place(student: Student, classroom: Classroom, level: int) -> None:
    """As near to the level as this class allows, or any other running class of theirs."""
    allowed = [student.bounds_in(classroom).clamp(level)]
    if allowed != [level]:
        others = Classroom.objects.filter(enrolments__student=student, archived_at=None)
        allowed += [student.bounds_in(each).clamp(level) for each in others]
    nearest = min(allowed, key=lambda each: abs(each - level))
    if nearest != student.level:
        student.level = nearest
        student.save(update_fields=["level"])
