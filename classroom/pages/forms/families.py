from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.models import Classroom, FamilyBatch
from classroom.pages.forms.dates import DatesForm
from classroom.printing.families.paper_sizes import usual_paper
from classroom.reports.scope import Scope


class FamiliesForm(DatesForm):
    student = forms.ChoiceField(label=_("Who"), required=False)
    paper = forms.ChoiceField(label=_("Paper"), choices=FamilyBatch.Paper, required=False)

    def __init__(self, classroom: Classroom, data: Any, initial: Any = None) -> None:
        super().__init__(data, initial=initial)
        self.classroom = classroom
        self.students = {str(each.id): each for each in Scope(classroom).students}
        who: Any = self.fields["student"]
        who.choices = [
            ("", _("The whole class")),
            *((k, classroom.label_of(s)) for k, s in self.students.items()),
        ]
        self.fields["paper"].initial = usual_paper(classroom)

    def clean(self) -> dict[str, Any]:
        given = super().clean()
        given["paper"] = given.get("paper") or usual_paper(self.classroom)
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
