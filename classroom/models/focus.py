"""What a drill aims at. Any activity that practises number facts can offer these settings."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from classroom import signs
from classroom.models.settings import Settings, SeveralOf
from classroom.skill import focus as foci
from classroom.skill.focus import Focus
from games.rules.expression.tree import SIGNS


class FocusSettings(Settings):
    class Aim(models.TextChoices):
        MIXED = foci.MIXED, _("A mix, leaning on each child's weak operation")
        WEAK_FACTS = foci.WEAK_FACTS, _("Each child's own missed facts")
        TABLES = foci.TIMES_TABLES, _("Chosen times tables")
        OPERATION = foci.MUST_USE, _("One operation, which every answer must use")
        MAKE_24 = foci.MAKE_24, _("Make 24, with all of four cards")
        ALL_FIVE = foci.ALL_FIVE, _("Use all five cards")

    focus = models.CharField(_("focus"), max_length=16, choices=Aim, default=Aim.MIXED)
    operation = models.CharField(_("operation"), max_length=1, choices=SIGNS, blank=True)
    tables = SeveralOf(_("tables"), options=foci.TABLES)

    class Meta(Settings.Meta):
        abstract = True

    def clean(self) -> None:
        needs = {self.Aim.OPERATION: "operation", self.Aim.TABLES: "tables"}
        for focus, field in needs.items():
            if self.focus == focus and not getattr(self, field):
                raise ValidationError({field: _("Choose what to practise.")})
            if self.focus != focus and getattr(self, field):
                raise ValidationError({field: _("This belongs to another focus.")})

    @classmethod
    def form_fields(cls) -> dict[str, forms.Field]:
        return super().form_fields() | {
            "operation": forms.ChoiceField(
                label=_("Operation"),
                choices=[(op, signs.show_sum(sign)) for op, sign in SIGNS.items()],
                required=False,
                widget=forms.RadioSelect,
            ),
            "tables": forms.TypedMultipleChoiceField(
                label=_("Times tables"),
                choices=[(table, signs.times_table(table)) for table in foci.TABLES],
                coerce=int,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            ),
        }

    @classmethod
    def tidy_form(cls, given: dict[str, Any]) -> None:
        if given.get("focus") != cls.Aim.OPERATION:
            given["operation"] = ""
        if given.get("focus") != cls.Aim.TABLES:
            given["tables"] = []

    @property
    def deal_focus(self) -> Focus:
        return Focus(self.focus, self.operation, tuple(self.tables))
