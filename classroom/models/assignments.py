"""What a teacher sets, and each student's share of it."""

import uuid
from typing import Final

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.models.classes import Classroom, Student
from classroom.skill import focus as foci
from classroom.skill.focus import Focus
from games.models import Game
from games.rules.expression.tree import SIGNS

MAX_ROUNDS: Final = 100


class Assignment(models.Model):
    class Answering(models.TextChoices):
        EITHER = "either", _("The student chooses")
        STEPS = "steps", _("Step by step")
        EXPRESSION = "expression", _("Whole expression")

    class Aim(models.TextChoices):
        MIXED = foci.MIXED, _("A mix, leaning on each child's weak operation")
        WEAK_FACTS = foci.WEAK_FACTS, _("Each child's own missed facts")
        TABLES = foci.TIMES_TABLES, _("Chosen times tables")
        OPERATION = foci.MUST_USE, _("One operation, which every answer must use")
        MAKE_24 = foci.MAKE_24, _("Make 24, with all of four cards")
        ALL_FIVE = foci.ALL_FIVE, _("Use all five cards")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    title = models.CharField(_("title"), max_length=100, blank=True)
    game = models.CharField(max_length=16, choices=Game.Kind, default=Game.Kind.CALCULAE)
    rounds = models.PositiveSmallIntegerField(
        _("rounds"), default=10, validators=[MinValueValidator(1), MaxValueValidator(MAX_ROUNDS)]
    )
    answering = models.CharField(
        _("way of answering"), max_length=16, choices=Answering, default=Answering.EITHER
    )
    focus = models.CharField(_("focus"), max_length=16, choices=Aim, default=Aim.MIXED)
    operation = models.CharField(_("operation"), max_length=1, choices=SIGNS, blank=True)
    tables = models.JSONField(_("tables"), default=list, blank=True)
    hints = models.BooleanField(_("offer hints"), default=True)
    check_questions = models.BooleanField(_("ask check questions"), default=True)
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
        return {
            self.Aim.MIXED: gettext("Calculae drill"),
            self.Aim.WEAK_FACTS: gettext("My tricky facts"),
            self.Aim.TABLES: ", ".join(f"×{table}" for table in self.tables),
            self.Aim.OPERATION: gettext("Use %(sign)s") % {"sign": SIGNS.get(self.operation)},
            self.Aim.MAKE_24: gettext("Make 24"),
            self.Aim.ALL_FIVE: gettext("Use all five"),
        }[self.Aim(self.focus)]

    def clean(self) -> None:
        needs = {self.Aim.OPERATION: "operation", self.Aim.TABLES: "tables"}
        for focus, field in needs.items():
            if self.focus == focus and not getattr(self, field):
                raise ValidationError({field: _("Choose what to practise.")})
            if self.focus != focus and getattr(self, field):
                raise ValidationError({field: _("This belongs to another focus.")})

    @property
    def deal_focus(self) -> Focus:
        return Focus(self.focus, self.operation, tuple(self.tables))


class Work(models.Model):
    """One student's share of an assignment."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="work")
    student = models.ForeignKey(Student, models.CASCADE, related_name="work")
    due_at = models.DateTimeField(null=True)
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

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
