"""What a teacher can set for a drill, whether it is assigned or played in a session."""

from typing import Final

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from classroom.skill import focus as foci
from classroom.skill.focus import Focus
from games.rules.expression.tree import SIGNS

MAX_ROUNDS: Final = 100


class DrillSettings(models.Model):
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

    class Meta:
        abstract = True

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
