from typing import Any
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from activities.calculae.paper.worksheet_orders import MOST_SHEETS
from classroom.models import Classroom
from classroom.pages.forms import who_field
from classroom.reports import roll


class WorksheetsForm(forms.Form):
    who = who_field()
    students = forms.TypedMultipleChoiceField(
        label=_("Students"), coerce=UUID, required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, classroom: Classroom, data: Any) -> None:
        super().__init__(data)
        self.everyone = [each.student for each in roll.of_class(classroom)]
        students: Any = self.fields["students"]
        students.choices = [(student.id, classroom.label_of(student)) for student in self.everyone]

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.errors:
            return given
        if given["who"] == "class":
            given["students"] = [student.id for student in self.everyone]
        if not given["students"]:
            raise ValidationError(_("Choose at least one student."))
        if len(given["students"]) > MOST_SHEETS:
            raise ValidationError(
                _("That is %(count)s worksheets. Choose up to %(most)s students at a time."),
                params={"count": len(given["students"]), "most": MOST_SHEETS},
            )
        return given
