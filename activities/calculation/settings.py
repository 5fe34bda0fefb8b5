"""What a teacher can set for Calculation, whether it is assigned or played in a session."""

from typing import Any, Final, cast

from django import forms
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.models.settings import Settings
from games.dealers.puzzles import LEVELS
from games.rules.calculation.state import AIDS, Aid, Show
from games.rules.calculation.variants import VARIANTS

SHUFFLED: Final = 0  # In place of a level.
DEFAULT_VARIANT: Final = "short"


def variant_choices() -> list[tuple[str, str]]:
    label = gettext("%(name)s: %(cards)s cards to place")
    return [
        (key, label % {"name": gettext(v.name), "cards": v.cards}) for key, v in VARIANTS.items()
    ]


def puzzle_level_choices() -> list[tuple[int, str]]:
    levels = [(level, gettext("Level %(level)s") % {"level": level}) for level in LEVELS]
    return [*levels, (SHUFFLED, gettext("A plain shuffle, which is very hard"))]


class PuzzleSettings(Settings):
    class Showing(models.TextChoices):
        CHOICE = "choice", _("The student chooses")
        SEQUENCE = "sequence", _("The whole sequence")
        NEXT = "next", _("The next number")
        NOTHING = "nothing", _("Nothing: the student counts on")

    variant = models.CharField(
        _("game"), max_length=16, choices=variant_choices, default=DEFAULT_VARIANT
    )
    # Null follows the students' results.
    puzzle_level = models.PositiveSmallIntegerField(
        _("level"), choices=puzzle_level_choices, null=True, blank=True
    )
    show = models.CharField(
        _("each row shows"), max_length=16, choices=Showing, default=Showing.CHOICE
    )
    hints = models.BooleanField(_("offer hints"), default=True)
    undo = models.BooleanField(_("allow undo"), default=True)
    outlook = models.BooleanField(_("allow “Can I still win?”"), default=True)
    restart = models.BooleanField(_("allow starting again"), default=True)

    @classmethod
    def form_fields(cls) -> dict[str, forms.Field]:
        fields: dict[str, Any] = super().form_fields()
        fields["puzzle_level"].choices = [("", _("Follows their results")), *puzzle_level_choices()]
        fields["puzzle_level"].help_text = _(
            "Graded deals can always be won. The levels come from a robot's results."
        )
        fields["show"].help_text = _("Counting is recorded only while a row shows nothing.")
        return fields

    @property
    def aids(self) -> tuple[Aid, ...]:
        allowed = {
            "undo": self.undo,
            "hint": self.hints,
            "outlook": self.outlook,
            "restart": self.restart,
        }
        return tuple(aid for aid in AIDS if allowed[aid])

    @property
    def fixed_show(self) -> Show | None:
        return None if self.show == self.Showing.CHOICE else cast(Show, self.show)
