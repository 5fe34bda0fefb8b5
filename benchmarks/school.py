"""A throw-away class, in which simulated students play through the real services."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any

from django.utils import timezone

from classroom import demo
from classroom.models import Enrolment, Seat
from classroom.reports import accuracy
from classroom.reports.accuracy import StudentAccuracy
from classroom.services import assignments, dealing, play, roster, stocking, teachers
from classroom.skill.focus import Shelf
from classroom.skill.levels import LEVELS
from classroom.skill.simulated import SimulatedStudent
from games import stock

DRILL = 20
_numbers = count()


def seeded(seed: str) -> Random:
    dealing.rng.seed(f"dealing {seed}")
    stocking.rng.seed(f"stocking {seed}")
    return Random(seed)


def enrol(**class_settings: Any) -> Enrolment:
    teacher = teachers.add(f"teacher{next(_numbers)}")
    classroom = roster.create_class(teacher, name="Simulated", **class_settings)
    return roster.add_students(classroom, ["Simulated"])[0]


def top_up(shelf: Shelf) -> None:
    """What the worker would do between two drills."""
    for _ in range(
        1 + len(stock.shortfall(shelf.name, shelf.easiest, shelf.hardest)) // stocking.BATCH
    ):
        stocking.restock(shelf.name)


def rounds_of(enrolment: Enrolment, simulated: SimulatedStudent, rounds: int) -> Iterator[Seat]:
    """Play drills with the default settings, pausing after each round."""
    for done in range(0, rounds, DRILL):
        enrolment.student.refresh_from_db()
        top_up(Shelf(LEVELS[enrolment.student.level]))
        length = min(DRILL, rounds - done)
        seat = play.start_drill(assignments.assign(enrolment.classroom, rounds=length).work.get())
        for _ in range(length):
            demo.play_rounds(seat, simulated, 1, timezone.now())
            yield seat


def report_after(enrolment: Enrolment, simulated: SimulatedStudent, rounds: int) -> StudentAccuracy:
    for _ in rounds_of(enrolment, simulated, rounds):
        pass
    return accuracy.of_class(enrolment.classroom).students[0]
