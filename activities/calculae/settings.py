"""What a teacher can set: for a drill, assigned or in a session, and for a session's tables."""

from typing import Any, Final

from django import forms
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom import signs
from classroom.models import Classroom
from classroom.models.settings import Settings, SeveralOf, between
from classroom.skill import focus as foci
from classroom.skill.focus import Focus
from games.rules.calculae.pace import Pace
from games.rules.expression.tree import SIGNS

_USUAL_PACE: Final = Pace()


class DrillSettings(Settings):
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

    answering = models.CharField(
        _("way of answering"), max_length=16, choices=Answering, default=Answering.EITHER
    )
    focus = models.CharField(_("focus"), max_length=16, choices=Aim, default=Aim.MIXED)
    operation = models.CharField(_("operation"), max_length=1, choices=SIGNS, blank=True)
    tables = SeveralOf(_("tables"), options=foci.TABLES)
    hints = models.BooleanField(_("offer hints"), default=True)
    check_questions = models.BooleanField(_("ask check questions"), default=True)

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

    def title(self, classroom: Classroom) -> str:
        if (self.tables or self.operation in ("*", "/")) and classroom.uses_dots:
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
    def deal_focus(self) -> Focus:
        return Focus(self.focus, self.operation, tuple(self.tables))


class TableSettings(Settings):
    class Style(models.TextChoices):
        MATCHED = "matched", _("Matched: each player gets a fair hand")
        CLASSIC = "classic", _("Classic: one shuffled deck, with all four signs")

    class Seating(models.TextChoices):
        SIMILAR = "similar", _("With others of similar skill")
        RANDOM = "random", _("At random")
        CHOSEN = "chosen", _("I will choose")

    style = models.CharField(_("cards"), max_length=16, choices=Style, default=Style.MATCHED)
    seating = models.CharField(
        _("seating"), max_length=16, choices=Seating, default=Seating.SIMILAR
    )
    robots = models.BooleanField(_("fill empty seats with robots"), default=False)
    calls = models.BooleanField(_("allow “Calculae!” calls"), default=True)
    # Null is the rules' own choice: on in Classic, and off otherwise.
    penalty = models.BooleanField(_("lose 3 cards for a wrong answer"), null=True, blank=True)
    round_seconds = models.PositiveSmallIntegerField(
        _("seconds for a round"), null=True, blank=True, validators=between(5, 900)
    )
    offer_seconds = models.PositiveSmallIntegerField(
        _("seconds to call"), default=_USUAL_PACE.offer_seconds, validators=between(1, 900)
    )
    call_seconds = models.PositiveSmallIntegerField(
        _("seconds for a caller"), default=_USUAL_PACE.call_seconds, validators=between(1, 900)
    )
    last_seconds = models.PositiveSmallIntegerField(
        _("seconds for the last player"),
        default=_USUAL_PACE.last_seconds,
        validators=between(1, 900),
    )

    @classmethod
    def form_fields(cls) -> dict[str, forms.Field]:
        fields = super().form_fields()
        fields["penalty"].widget = forms.Select(
            choices=[("unknown", _("Only in Classic")), ("true", _("Yes")), ("false", _("No"))]
        )
        return fields

    @property
    def is_classic(self) -> bool:
        return self.style == self.Style.CLASSIC

    @property
    def has_penalty(self) -> bool:
        return self.is_classic if self.penalty is None else self.penalty

    @property
    def pace(self) -> Pace:
        return Pace(self.offer_seconds, self.call_seconds, self.last_seconds, self.round_seconds)
