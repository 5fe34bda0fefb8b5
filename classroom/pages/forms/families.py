from typing import Any, Final

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext_lazy as _

from classroom.models import Classroom, FamilyBatch
from classroom.printing.families.paper_sizes import usual_paper
from classroom.reports.scope import FIRST_DAY, LAST_DAY, PERIODS, Scope, days_of, today_in

CHOSEN_DAYS: Final = "days"


def _day_field(label: Any) -> forms.DateField:
    too_far = _("That is too far away. Check the year.")
    return forms.DateField(
        label=label,
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        validators=[MinValueValidator(FIRST_DAY, too_far), MaxValueValidator(LAST_DAY, too_far)],
    )


class FamiliesForm(forms.Form):
    student = forms.ChoiceField(label=_("Who"), required=False)
    period = forms.ChoiceField(
        label=_("Dates"),
        choices=[*PERIODS.items(), (CHOSEN_DAYS, _("Chosen days"))],
        initial="all",
        required=False,
    )
    first_day = _day_field(_("First day"))
    last_day = _day_field(_("Last day"))
    paper = forms.ChoiceField(label=_("Paper"), choices=FamilyBatch.Paper, required=False)

    def __init__(self, classroom: Classroom, data: Any, initial: Any = None) -> None:
        super().__init__(data, initial=initial)
        self.classroom = classroom
        self.students = {str(each.id): each for each in Scope(classroom).students}
        who: Any = self.fields["student"]
        who.choices = [("", _("The whole class")), *((k, s.name) for k, s in self.students.items())]
        self.fields["paper"].initial = usual_paper(classroom)

    def clean(self) -> dict[str, Any]:
        """The page hides the days unless they are chosen, so any left filled in do not count."""
        given = self.cleaned_data
        given["paper"] = given.get("paper") or usual_paper(self.classroom)
        if given.get("period") != CHOSEN_DAYS:
            days = days_of(given.get("period") or "all", today_in(self.classroom))
            given["first_day"], given["last_day"] = days
            for hidden in ("first_day", "last_day"):
                self.errors.pop(hidden, None)
        elif (given.get("first_day") or FIRST_DAY) > (given.get("last_day") or LAST_DAY):
            self.add_error("last_day", _("This is before the first day."))
        return given

    @property
    def scope(self) -> Scope:
        given = self.cleaned_data
        return Scope(
            self.classroom,
            first_day=given["first_day"],
            last_day=given["last_day"],
            student=self.students.get(given["student"]),
        )
