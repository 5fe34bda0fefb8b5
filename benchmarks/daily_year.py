"""A school that has played every school day for a year, made from one week of real play."""

from collections.abc import Callable
from copy import copy
from datetime import date, timedelta
from random import Random
from typing import Any, Final
from uuid import uuid4

from django.db import models, transaction
from django.utils import timezone

from activities.calculae.simulated import SimulatedStudent
from activities.calculation.models import Puzzle
from activities.flip.simulated import play_through
from benchmarks import profiles, school, year
from calcroom import simulation
from classroom import models as tables
from classroom.models import Classroom, Enrolment, Seat, Teacher
from classroom.services import assignments, growth, roster
from classroom.services.play import start
from games.models import Game, Move

# In an order in which each row comes after those that it names.
_EVERY_WEEK: Final[tuple[type[models.Model], ...]] = (
    *(tables.Assignment, tables.Work, Game, Seat, Puzzle, tables.DailyGame),
    *(Move, tables.Attempt, tables.CardEntry, tables.DayTotal, tables.WeekTotal, tables.WeekGrowth),
)
_ONCE: Final = (
    *(Classroom, tables.Teaching, tables.Routine),
    *(tables.Student, Enrolment, tables.Skill),
)


def make(teacher: Teacher, classes: int, size: int, weeks: int) -> None:
    """In SQLite. The classes are shared among Years 1 to 6."""
    original = _play_a_week(teacher)
    with transaction.atomic():
        growth.note_due(timezone.now())
        profiles.replace_profiles(weeks, timezone.localdate() - timedelta(days=1))
        _repeat_earlier(weeks - 1)
    year.copy(classes, size, only=(*_ONCE, *_EVERY_WEEK))
    Classroom.objects.filter(id=original.id).update(archived_at=timezone.now())
    for at, each in enumerate(Classroom.objects.filter(archived_at=None).order_by("join_code")):
        each.year_group = at % 6 + 1
        each.name = f"{each.year_group}{chr(ord('A') + at // 6)}"
        each.save()


def _play_a_week(teacher: Teacher) -> Classroom:
    """A Daily Deal on each of the last five weekdays, of which one has a puzzle, and a check."""
    rng, now = school.seeded("daily year"), timezone.now()
    classroom = roster.create_class(teacher, name="Originals", level=4, time_zone="UTC")
    enrolments = roster.add_students(classroom, [f"Simulated {n}" for n in range(6)])
    classroom.enrolments.update(joined_at=now - timedelta(weeks=52))
    players = [SimulatedStudent(rng, *each) for each in year.ORIGINALS]
    days = [at for n in range(7, 0, -1) if (at := now - timedelta(days=n)).weekday() < 5]
    check = assignments.assign(classroom, game="facts", purpose="check", now=days[-1])
    for enrolment, player in zip(enrolments, players, strict=True):
        recall = _recall(rng, player)
        for at in days:
            simulation.play_daily_deal(enrolment, recall, player, at)
        at = days[-1] + timedelta(minutes=30)
        play_through(start(check.work.get(student=enrolment.student), at), recall, rng, at)
    return classroom


def _recall(rng: Random, player: SimulatedStudent) -> Callable[[Any], tuple[bool, int]]:
    return lambda fact: (rng.random() < player.accuracy[fact.op], rng.randint(1200, 3500))


def _repeat_earlier(weeks: int) -> None:
    """Each copy names the other rows of its own week."""
    played = {model: list(model._default_manager.all()) for model in _EVERY_WEEK}
    for back in range(weeks, 0, -1):
        keys: dict[tuple[Any, Any], Any] = {}
        for model, rows in played.items():
            copies = [_moved(row, timedelta(weeks=back), keys) for row in rows]
            # A week of play can lie across two of the calendar's, which have one row each.
            is_weekly = model in (tables.WeekTotal, tables.WeekGrowth)
            model._default_manager.bulk_create(copies, ignore_conflicts=is_weekly)
            keys |= {(model, row.pk): new.pk for row, new in zip(rows, copies, strict=True)}


def _moved(row: Any, back: timedelta, keys: dict[tuple[Any, Any], Any]) -> Any:
    new = copy(row)
    for field in row._meta.concrete_fields:
        value = getattr(row, field.attname)
        if field.is_relation:
            value = keys.get((field.related_model, value), value)
        elif field.primary_key:
            value = uuid4() if isinstance(field, models.UUIDField) else None
        elif isinstance(value, date):
            value -= back
        setattr(new, field.attname, value)
    return new
