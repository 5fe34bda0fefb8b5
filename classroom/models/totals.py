"""Answers added up by day and by week, so that a report on a year need not read every step."""

from datetime import date, timedelta
from typing import Final
from uuid import UUID

from django.db import models

from classroom.models.assignments import Assignment
from classroom.models.classes import Classroom, Student
from classroom.models.sessions import Session
from classroom.skill.evidence import Kind
from db.prepared import prepared
from games.models import Game

# Each of these has a `_right` and a `_tried` column.
TALLIED: Final = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide", Kind.CLAIM: "claims"}
# How far a game or a piece of work has got. It has rounds or questions, never both.
ANSWERED: Final = {
    "answered": models.Sum(models.F("rounds") + models.F("questions")),
    "succeeded": models.Sum(models.F("solved") + models.F("recalled")),
}


class Total(models.Model):
    """Some of a student's answers. A cache: `rebuild-skills` makes it again."""

    rounds = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)
    hinted = models.PositiveIntegerField(default=0)
    right_passes = models.PositiveIntegerField(default=0)
    missed_passes = models.PositiveIntegerField(default=0)
    last_round_at = models.DateTimeField(null=True)

    questions = models.PositiveIntegerField(default=0)  # Bare facts, which are not rounds.
    recalled = models.PositiveIntegerField(default=0)
    guessed = models.PositiveIntegerField(default=0)  # Of the rounds and the questions.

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

    @staticmethod
    def of_game(game: UUID, student: UUID) -> list["DayTotal"]:
        return _day_totals(game, student)


@prepared
def _day_totals(game: UUID, student: UUID) -> models.QuerySet[DayTotal]:
    return DayTotal.objects.filter(game=game, student=student)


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
