"""Erase a child or a class for good, down to the database's file."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classroom.models import Classroom, Enrolment, Seat, Student, Teacher
from classroom.services import roster, years
from db.transactions import scrub, writing
from games.models import Game


def remove_student(enrolment: Enrolment) -> None:
    """From one class. If it was their only one, nothing of them is left."""
    roster.remove_student(enrolment)
    scrub()


def erase_student(student: Student, teacher: Teacher) -> None:
    """From every class, archived ones too."""
    with writing():
        enrolments = student.enrolments.select_related("classroom").order_by("classroom_id")
        if enrolments.exclude(classroom__teachers=teacher).exists():
            raise ValidationError(
                _("They are also in a class that you do not teach. Its teacher must remove them.")
            )
        for enrolment in list(enrolments):
            roster.remove_student(enrolment)
    scrub()


def erase_class(classroom: Classroom) -> None:
    """A student who is in another class keeps what they did there.

    It goes a student at a time, so that other classes play on. If it is cut short, repeat it.
    """
    years.archive(classroom)
    for enrolment in list(classroom.enrolments.select_related("student")):
        roster.remove_student(enrolment)
    with writing():
        own = Seat.objects.filter(classroom=classroom).values("game")
        elsewhere = Seat.objects.filter(game__in=own).exclude(classroom=classroom).values("game")
        at_tables = classroom.sessions.values("card_tables__game")
        games = Game.objects.filter(id__in=own) | Game.objects.filter(id__in=at_tables, seats=None)
        doomed = list(games.exclude(id__in=elsewhere).values_list("id", flat=True))
        Game.objects.filter(id__in=doomed).delete()
        classroom.delete()
    scrub()
