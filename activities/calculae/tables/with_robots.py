"""A table game for a student on their own."""

from django.utils import timezone

from activities.calculae.names import Mode
from activities.calculae.tables import deals, hosting
from classroom.models import Enrolment, Seat, Student, Table
from db.transactions import writing


def start(enrolment: Enrolment) -> Seat:
    """The student's unfinished game against robots, or else a new one."""
    unfinished = enrolment.student.seats.filter(mode=Mode.ROBOTS, final_score=None)
    with writing():
        Student.locked(enrolment.student_id)
        if not unfinished.exists():
            hosting.start_game(Table(), enrolment.classroom, [enrolment.student_id], timezone.now())
        seat = unfinished.get()
    assert seat.table_id is not None
    deals.on_the_spot(seat.table_id)
    return seat
