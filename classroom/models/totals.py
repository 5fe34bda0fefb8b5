"""Answers added up by day and by week, so that a report on a year need not read every step."""

from collections.abc import Iterable
from datetime import date, timedelta, tzinfo
from typing import Final
from uuid import UUID

from django.db import models

from classroom.models.assignments import Assignment
from classroom.models.classes import Classroom, Student
from classroom.models.records import Attempt, observation_of
from classroom.models.sessions import Session
from classroom.skill.evidence import RECALL, Kind, Observation
from classroom.skill.facts import fact_of
from games.models import Game

# Each of these has a `_right` and a `_tried` column.
TALLIED: Final = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide", Kind.CLAIM: "claims"}


class Total(models.Model):
    """Some of a student's answers. A cache: `rebuild-skills` makes it again."""

    rounds = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)
    hinted = models.PositiveIntegerField(default=0)
    right_passes = models.PositiveIntegerField(default=0)
    missed_passes = models.PositiveIntegerField(default=0)
    last_round_at = models.DateTimeField(null=True)

    rated = models.PositiveIntegerField(default=0)
    rated_solved = models.PositiveIntegerField(default=0)
    predicted = models.FloatField(default=0)
    levels = models.PositiveIntegerField(default=0)  # The sum of the rated rounds' levels.

    add_right = models.PositiveIntegerField(default=0)
    add_tried = models.PositiveIntegerField(default=0)
    subtract_right = models.PositiveIntegerField(default=0)
    subtract_tried = models.PositiveIntegerField(default=0)
    multiply_right = models.PositiveIntegerField(default=0)
    multiply_tried = models.PositiveIntegerField(default=0)
    divide_right = models.PositiveIntegerField(default=0)
    divide_tried = models.PositiveIntegerField(default=0)
    claims_right = models.PositiveIntegerField(default=0)
    claims_tried = models.PositiveIntegerField(default=0)

    # A line for each step. A row for each would be as many as the evidence has.
    facts_right = models.TextField(blank=True)
    facts_missed = models.TextField(blank=True)
    wrong_steps = models.TextField(blank=True)

    class Meta:
        abstract = True


class DayTotal(Total):
    """One student's answers in one game on one day."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    student = models.ForeignKey(Student, models.CASCADE, related_name="totals")
    day = models.DateField()  # In the class's zone.
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="totals", db_index=False)
    assignment = models.ForeignKey(Assignment, models.SET_NULL, null=True, related_name="+")
    session = models.ForeignKey(Session, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "student", "day"], name="one_total_per_day")
        ]
        indexes = [models.Index(fields=["classroom", "student", "day"], name="totals_by_day")]

    def __str__(self) -> str:
        return f"{self.student_id} in {self.game_id} on {self.day}"


class WeekTotal(Total):
    """All their play in a class in one week. A report on whole weeks reads these few instead."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="+")
    day = models.DateField()  # Its Monday.
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="+", db_index=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["classroom", "student", "day"], name="one_total_per_week"
            )
        ]

    def __str__(self) -> str:
        return f"{self.student_id} in the week of {self.day}"


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


# Migration 0007 calls `add_up`, and 0014 `by_week`, on the models as they were then. So these and
# what they call are functions, not methods, and may need no column that was added later.


def new_total(kind: type[DayTotal], attempt: Attempt, day: date) -> DayTotal:
    shared = ("game_id", "student_id", "classroom_id", "assignment_id", "session_id")
    return kind(day=day, **{name: getattr(attempt, name) for name in shared})


def count_in(total: Total, attempt: Attempt, observations: Iterable[Observation]) -> None:
    if attempt.kind == Attempt.Kind.ROUND:
        _count_round(total, attempt)
    for seen in observations:
        if seen.kind == Kind.CLAIM:
            _tally(total, TALLIED[Kind.CLAIM], seen.is_right)
        elif seen.kind in RECALL:
            _tally(total, TALLIED[seen.question.op], seen.is_right)
            fact = fact_of(seen.question)
            if fact and seen.is_right:
                total.facts_right += f"{fact.key}\n"
            elif not seen.is_right:
                total.facts_missed += f"{fact.key}\n" if fact else ""
                total.wrong_steps += f"{seen}\n"


def add_up(
    kind: type[DayTotal], attempts: models.QuerySet[Attempt], zone: tzinfo
) -> list[DayTotal]:
    """Unsaved totals for one student's attempts."""
    totals: dict[tuple[UUID, date], DayTotal] = {}
    for attempt in attempts.order_by("id").prefetch_related("evidence").iterator(500):
        day = attempt.made_at.astimezone(zone).date()
        if (attempt.game_id, day) not in totals:
            totals[attempt.game_id, day] = new_total(kind, attempt, day)
        steps = sorted(attempt.evidence.all(), key=lambda row: row.id)
        count_in(totals[attempt.game_id, day], attempt, map(observation_of, steps))
    return list(totals.values())


def by_week(kind: type[WeekTotal], days: Iterable[DayTotal]) -> list[WeekTotal]:
    """Unsaved, from totals in the order that they were made."""
    summed = {field.name for field in Total._meta.fields} - {"last_round_at"}
    added = [field.name for field in kind._meta.fields if field.name in summed]
    weeks: dict[tuple[UUID, UUID, date], WeekTotal] = {}
    for day in days:
        key = day.student_id, day.classroom_id, monday_of(day.day)
        if key not in weeks:
            weeks[key] = kind(student_id=key[0], classroom_id=key[1], day=key[2])
        week = weeks[key]
        for name in added:
            setattr(week, name, getattr(week, name) + getattr(day, name))
        week.last_round_at = max(
            filter(None, (week.last_round_at, day.last_round_at)), default=None
        )
    return list(weeks.values())


def _count_round(total: Total, attempt: Attempt) -> None:
    is_solved = attempt.outcome == Attempt.Outcome.CORRECT and not attempt.hints
    is_pass = attempt.outcome == Attempt.Outcome.PASSED
    total.rounds += 1
    total.solved += is_solved
    total.hinted += attempt.hints > 0
    total.right_passes += is_pass and not attempt.way
    total.missed_passes += is_pass and bool(attempt.way)
    total.last_round_at = max(attempt.made_at, total.last_round_at or attempt.made_at)
    if attempt.predicted is not None:
        total.rated += 1
        total.rated_solved += is_solved
        total.predicted += attempt.predicted
        total.levels += attempt.level or 0


def _tally(total: Total, name: str, is_right: bool) -> None:
    for column, more in ((f"{name}_right", is_right), (f"{name}_tried", 1)):
        setattr(total, column, getattr(total, column) + more)
