from typing import Any, Final

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext_lazy as _

from classroom.models import Classroom
from classroom.reports.scope import FIRST_DAY, LAST_DAY, PERIODS, days_of, today_in

CHOSEN_DAYS: Final = "days"


def _day_field(label: Any) -> forms.DateField:
    too_far = _("That is too far away. Check the year.")
    return forms.DateField(
        label=label,
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        validators=[MinValueValidator(FIRST_DAY, too_far), MaxValueValidator(LAST_DAY, too_far)],
    )


class DatesForm(forms.Form):
    """A period, or chosen days. Either way, it cleans to a first and a last day."""

    classroom: Classroom
    period = forms.ChoiceField(
        label=_("When"),
        choices=[*PERIODS.items(), (CHOSEN_DAYS, _("Chosen days"))],
        initial="all",
        required=False,
    )
    first_day = _day_field(_("First day"))
    last_day = _day_field(_("Last day"))

    def clean(self) -> dict[str, Any]:
        """The page hides the days unless they are chosen, so any left filled in do not count."""
        given = self.cleaned_data
        if given.get("period") != CHOSEN_DAYS:
            days = days_of(given.get("period") or "all", today_in(self.classroom))
            given["first_day"], given["last_day"] = days
            for hidden in ("first_day", "last_day"):
                self.errors.pop(hidden, None)
        elif (given.get("first_day") or FIRST_DAY) > (given.get("last_day") or LAST_DAY):
            self.add_error("last_day", _("This is before the first day."))
        return given
