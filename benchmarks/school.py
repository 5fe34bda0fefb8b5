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
from classroom.services import assignments, dealing, roster, solitaire, stocking, teachers
from classroom.skill.focus import Shelf
from classroom.skill.simulated import SimulatedStudent

DRILL = 20
_numbers = count()
_queued: set[Shelf] = set()
stocking.ask_for = lambda shelves: _queued.update(shelves)  # In place of the broker.


def seeded(seed: str) -> Random:
    dealing.rng.seed(f"dealing {seed}")
    stocking.rng.seed(f"stocking {seed}")
    return Random(seed)


def enrol(**class_settings: Any) -> Enrolment:
    teacher = teachers.add(f"teacher{next(_numbers)}")
    classroom = roster.create_class(teacher, name="Simulated", **class_settings)
    return roster.add_students(classroom, ["Simulated"])[0]


def work_through_queue() -> None:
    """What the worker would do between two drills: restock each shelf that was drawn on."""
    while _queued:
        stocking.restock(_queued.pop().name)


def rounds_of(enrolment: Enrolment, simulated: SimulatedStudent, rounds: int) -> Iterator[Seat]:
    """Play drills with the default settings, pausing after each round."""
    for done in range(0, rounds, DRILL):
        work_through_queue()
        length = min(DRILL, rounds - done)
        seat = solitaire.start_drill(
            assignments.assign(enrolment.classroom, rounds=length).work.get()
        )
        for _ in range(length):
            demo.play_rounds(seat, simulated, 1, timezone.now())
            yield seat


def report_after(enrolment: Enrolment, simulated: SimulatedStudent, rounds: int) -> StudentAccuracy:
    for _ in rounds_of(enrolment, simulated, rounds):
        pass
    return accuracy.of_class(enrolment.classroom).students[0]
