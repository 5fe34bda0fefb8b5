"""Start an assignment, whichever game it is."""

from classroom.models import Assignment, Seat, Teacher, Work
from classroom.services import solitaire
from classroom.services.puzzles import starting as puzzles


def work(share: Work) -> Seat:
    return (puzzles.assigned if share.assignment.is_calculation else solitaire.start_drill)(share)


def preview(teacher: Teacher, assignment: Assignment) -> Seat:
    start = puzzles.preview if assignment.is_calculation else solitaire.start_preview
    return start(teacher, assignment)
