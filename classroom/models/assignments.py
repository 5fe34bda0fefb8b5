"""What a teacher sets, and each student's share of it."""

import uuid

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.models.classes import Classroom, Student
from classroom.models.drills import MAX_ROUNDS
from classroom.models.puzzle_settings import GameSettings
from games.models import Game
from games.rules.expression.tree import SIGNS


class Assignment(GameSettings):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    title = models.CharField(_("title"), max_length=100, blank=True)
    game = models.CharField(max_length=16, choices=Game.Kind, default=Game.Kind.CALCULAE)
    whole_class = models.BooleanField(default=True)  # Students who join later get it too.
    due_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    archived_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = ["-created_at", "id"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(rounds__range=(1, MAX_ROUNDS)), name="assignment_rounds"
            )
        ]

    def __str__(self) -> str:
        if self.title:
            return self.title
        if self.is_calculation:
            return gettext("Calculation puzzles")
        if (self.tables or self.operation in ("*", "/")) and self.classroom.uses_dots:
            return self._title_in_words()
        return {
            self.Aim.MIXED: gettext("Calculae drill"),
            self.Aim.WEAK_FACTS: gettext("My tricky facts"),
            self.Aim.TABLES: ", ".join(f"×{table}" for table in self.tables),
            self.Aim.OPERATION: gettext("Use %(sign)s") % {"sign": SIGNS.get(self.operation)},
            self.Aim.MAKE_24: gettext("Make 24"),
            self.Aim.ALL_FIVE: gettext("Use all five"),
        }[self.Aim(self.focus)]

    def _title_in_words(self) -> str:
        """On their own, · and : look like punctuation."""
        if self.tables:
            tables = ", ".join(map(str, self.tables))
            return gettext("Times tables: %(tables)s") % {"tables": tables}
        return gettext("Multiplying") if self.operation == "*" else gettext("Dividing")

    @property
    def is_calculation(self) -> bool:
        """Then `rounds` counts its puzzles."""
        return self.game == Game.Kind.CALCULATION


class Work(models.Model):
    """One student's share of an assignment."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="work")
    student = models.ForeignKey(Student, models.CASCADE, related_name="work")
    due_at = models.DateTimeField(null=True)
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    has_own_due = models.BooleanField(default=False)  # The assignment's no longer moves it.
    is_excused = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "student"], name="assigned_once"),
            models.CheckConstraint(
                condition=models.Q(finished_at=None) | models.Q(started_at__isnull=False),
                name="started_before_finished",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.assignment} for {self.student}"
