"""Start an assignment, whichever game it is."""

from activities.calculae import solitaire
from activities.calculation import starting as puzzles
from classroom.models import Assignment, Seat, Teacher, Work
from db.transactions import writing
from games.models import Game


def work(share: Work) -> Seat:
    return (puzzles.assigned if share.assignment.is_calculation else solitaire.start_drill)(share)


def preview(teacher: Teacher, assignment: Assignment) -> Seat:
    """A fresh game in place of the teacher's last. It is kept out of every figure."""
    start = puzzles.preview if assignment.is_calculation else solitaire.start_preview
    seat = start(teacher, assignment)
    earlier = Seat.objects.filter(teacher=teacher, assignment=assignment, id__lt=seat.id)
    with writing():
        Game.objects.filter(seats__in=earlier).delete()
    return seat
