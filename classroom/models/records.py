"""Who played which game, and what each answer showed."""

from collections.abc import Iterable
from datetime import datetime
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Final
from uuid import UUID

from django.db import models
from django.db.models.functions import Cast

from classroom.activity import BY_SEAT_MODE, Activity
from classroom.models.accounts import Teacher
from classroom.models.assignments import Assignment
from classroom.models.classes import Classroom, Student
from classroom.models.sessions import Session, SharedHand, Table
from classroom.skill.evidence import Kind, Observation
from classroom.skill.profile import Profile
from db.moments import MomentField
from db.prepared import first, prepared
from games.models import Game
from games.rules.encoding import from_json, from_json_text
from games.rules.expression import Question

if TYPE_CHECKING:  # It imports this module.
    from classroom.models.routine import DailyGame

LONGEST_ROUND_MS: Final = 600_000  # Also the time of a round that follows a break.


class Seat(models.Model):
    """Ties a seat in a game to a student, a robot, or a teacher trying an assignment."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField(default=0)
    mode = models.CharField(max_length=16)  # One of its activity's `modes`.
    student = models.ForeignKey(
        Student, models.CASCADE, null=True, related_name="seats", db_index=False
    )
    teacher = models.ForeignKey(Teacher, models.CASCADE, null=True, related_name="+")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="+", db_index=False)
    assignment = models.ForeignKey(Assignment, models.CASCADE, null=True, related_name="seats")
    session = models.ForeignKey(Session, models.CASCADE, null=True, related_name="seats")
    table = models.ForeignKey(Table, models.CASCADE, null=True, related_name="seats")
    shared_hand = models.ForeignKey(SharedHand, models.CASCADE, null=True, related_name="seats")
    # Only a robot's. This table is too large to rewrite whenever a child is erased.
    name = models.CharField(max_length=128, blank=True)
    is_robot = models.BooleanField(default=False)
    carried = models.PositiveIntegerField(default=0)  # Cards from the session's other games.
    score = models.PositiveSmallIntegerField(default=0)  # Kept up only in a session.
    final_score = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_person_per_seat"),
            models.UniqueConstraint(
                fields=["student", "assignment"],
                condition=models.Q(final_score=None),
                name="one_open_game_per_assignment",
            ),
            models.UniqueConstraint(
                fields=["student"],
                condition=models.Q(final_score=None, mode="classic"),
                name="one_open_classic_game",
            ),
            models.UniqueConstraint(
                fields=["student"],
                condition=models.Q(final_score=None, mode="robots"),
                name="one_open_game_with_robots",
            ),
            models.UniqueConstraint(fields=["game", "student"], name="one_seat_per_student"),
            models.CheckConstraint(
                condition=models.Q(student=None) | models.Q(teacher=None),
                name="student_or_teacher",
            ),
        ]
        indexes = [
            models.Index(fields=["classroom", "mode", "student"], name="seats_by_mode"),
            models.Index(fields=["student", "mode"], name="own_seats_by_mode"),
        ]

    def __str__(self) -> str:
        return f"seat {self.number} of {self.game_id}"

    @property
    def activity(self) -> Activity:
        return BY_SEAT_MODE[self.mode]

    @property
    def drill(self) -> Assignment | Session | None:
        return self.assignment or self.session

    @property
    def daily(self) -> "DailyGame | None":
        return getattr(self, "daily_game", None)

    @property
    def settings(self) -> dict[str, Any]:
        """Those of its drill, or the focus of its Daily Deal."""
        chosen = self.drill.settings if self.drill else self.daily and self.daily.focus
        return chosen or {}


class Attempt(models.Model):
    """A student's try at one deal, with what they entered in readable form.

    These rows are the record that every accuracy is counted from. They are most of the database, so
    whose one is, and of what class, game, assignment and session, is left to its seat.
    """

    class Kind(models.TextChoices):
        ROUND = "round"  # A first try.
        CHECK = "check"
        RETRY = "retry"
        CALL = "call"  # On another player's passed hand.
        FACT = "fact"  # A bare number fact, in a drill of those.

    class Outcome(models.TextChoices):
        CORRECT = "correct"
        WRONG = "wrong"
        PASSED = "passed"

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="attempts")
    round = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=8, choices=Kind)
    outcome = models.CharField(max_length=8, choices=Outcome)
    hand = models.JSONField()
    result = models.PositiveSmallIntegerField()
    way = models.CharField(max_length=100, blank=True)  # Blank if there was no solution.
    level = models.PositiveSmallIntegerField(null=True)
    difficulty = models.FloatField(null=True)
    predicted = models.FloatField(null=True)  # The chance of success, by the rating at the time.
    hints = models.PositiveSmallIntegerField(default=0)
    method = models.CharField(max_length=16, blank=True)
    written = models.TextField(blank=True)
    steps = models.TextField(blank=True)  # Its `observations`, a line for each.
    made_at = MomentField()
    # For a fact, until the first digit. For a round, since the student's last answer.
    ms = models.PositiveIntegerField(null=True)
    haste = models.PositiveIntegerField(default=0)  # Its place in a run of hasty answers.
    is_guess = models.BooleanField(default=False)  # That run grew long enough to be guessing.
    is_untimed = models.BooleanField(null=True)  # The child's setting. Null if from before it.

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["seat", "round"],
                condition=models.Q(kind="round"),
                name="one_first_try_per_round",
            )
        ]
        indexes = [
            models.Index(fields=["seat"], condition=models.Q(haste__gt=0), name="hasty_answers")
        ]

    def __str__(self) -> str:
        return f"{self.written or self.outcome} for {self.result}"

    @property
    def observations(self) -> list[Observation]:
        return read_steps(self.steps)


def write_steps(observations: Iterable[Observation]) -> str:
    """Such as "step 7 * 8 54". A number may be a fraction, and no value is "not sure"."""
    return "\n".join(
        f"{seen.kind} {seen.question.left} {seen.question.op} {seen.question.right} "
        f"{'' if seen.value is None else seen.value}"
        for seen in observations
    )


def read_steps(steps: str) -> list[Observation]:
    return [_read_step(line.partition("#")[0]) for line in steps.splitlines()]


def ids_of_steps(steps: str) -> list[int | None]:
    """A step that an earlier release kept as a row ends with that row's id, such as "#12"."""
    return [int(line.partition("#")[2]) if "#" in line else None for line in steps.splitlines()]


@lru_cache(2048)  # A few hundred facts are most of all steps, and a fraction is slow to read.
def _read_step(line: str) -> Observation:
    kind, left, op, right, value = line.split(" ")
    question = Question(Fraction(left), op, Fraction(right))
    return Observation(Kind(kind), question, Fraction(value) if value else None)


class Skill(models.Model):
    """A student's ratings and totals. A cache: `rebuild-skills` makes it from the evidence."""

    student = models.OneToOneField(Student, models.CASCADE, primary_key=True, related_name="skill")
    stored = models.JSONField()
    needs_rebuild = models.BooleanField(default=False)  # A migration has changed what is kept.
    growth_due_at = models.DateTimeField(null=True)  # Null while their `WeekGrowth` is up to date.

    class Meta:
        indexes = [
            models.Index(
                fields=["student"], condition=models.Q(needs_rebuild=True), name="skills_to_rebuild"
            ),
            models.Index(fields=["growth_due_at"], name="skills_by_growth_due"),
        ]

    def __str__(self) -> str:
        return f"skill of {self.student_id}"

    @property
    def profile(self) -> Profile:
        profile: Profile = from_json(self.stored, Profile)
        return profile

    @staticmethod
    def read(student: UUID) -> tuple[Profile, datetime | None] | None:
        """Their profile and `growth_due_at`. Reading it from the text is several times as quick."""
        row = first(_skill_as_text(student))
        return (from_json_text(row[0], Profile), row[1]) if row else None


@prepared
def _skill_as_text(student: UUID) -> models.QuerySet[Skill, tuple[str, datetime | None]]:
    own = Skill.objects.filter(student=student)
    return own.values_list(Cast("stored", models.TextField()), "growth_due_at")
