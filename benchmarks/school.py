"""A throw-away class, in which simulated students play through the real services."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any

from django.utils import timezone

from activities.calculae import dealing, play, stocking
from activities.calculae.simulated import SimulatedStudent
from activities.calculae.tables import deals
from calcroom import simulation
from classroom import jobs
from classroom.accounts import teachers
from classroom.models import Attempt, Enrolment, Seat
from classroom.reports import accuracy
from classroom.reports.accuracy import StudentAccuracy
from classroom.services import assignments, roster, sessions
from classroom.services.play import start
from classroom.skill.focus import Shelf
from games.stores import calculae_games

DRILL = 20
_numbers = count()
_queued: set[Shelf] = set()
stocking.ask_for = lambda shelves: _queued.update(shelves)  # In place of the broker.
jobs.send = lambda task, *arguments: None


def seeded(seed: str) -> Random:
    dealing.rng.seed(f"dealing {seed}")
    stocking.rng.seed(f"stocking {seed}")
    deals.rng.seed(f"tables {seed}")
    return Random(seed)


def enrol(**class_settings: Any) -> Enrolment:
    teacher = teachers.add(f"teacher{next(_numbers)}")
    classroom = roster.create_class(teacher, name="Simulated", **class_settings)
    return roster.add_students(classroom, ["Simulated"])[0]


def table_rounds(
    players: list[SimulatedStudent], rounds: int, on_the_spot: bool
) -> list[list[bool]]:
    """Whether each player made each round, at one matched table in a class at the usual level."""
    classroom = enrol().classroom
    roster.add_students(classroom, ["Simulated"] * (len(players) - 1))
    session = sessions.open_session(classroom, calls=False)
    students = [enrolment.student for enrolment in classroom.enrolments.all()]
    for student in students:
        sessions.join(session, student)
    sessions.start(session)
    for _ in range(rounds):
        table = session.card_tables.get()
        (deals.on_the_spot if on_the_spot else deals.in_a_task)(table.id)
        current = calculae_games.state_of(table.game).open_round
        for student, simulated in zip(students, players, strict=True):
            seat = student.seats.get(game=table.game)
            play.make_move(seat, simulated.move(current, seat.number), str(current.number))
    made = (Attempt.objects.filter(seat__student=each).order_by("id") for each in students)
    return [[each.outcome == "correct" for each in own] for own in made]


def work_through_queue() -> None:
    """What the worker would do between two drills: restock each shelf that was drawn on."""
    while _queued:
        stocking.restock(_queued.pop().name)


def rounds_of(enrolment: Enrolment, simulated: SimulatedStudent, rounds: int) -> Iterator[Seat]:
    """Play drills with the default settings, pausing after each round."""
    for done in range(0, rounds, DRILL):
        work_through_queue()
        length = min(DRILL, rounds - done)
        seat = start(assignments.assign(enrolment.classroom, rounds=length).work.get())
        for _ in range(length):
            simulation.play_rounds(seat, simulated, 1, timezone.now())
            yield seat


def report_after(enrolment: Enrolment, simulated: SimulatedStudent, rounds: int) -> StudentAccuracy:
    for _ in rounds_of(enrolment, simulated, rounds):
        pass
    return accuracy.of_class(enrolment.classroom).students[0]
