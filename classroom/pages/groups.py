"""Teachers: make, change and delete a class's groups."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from classroom.models import Classroom, StudentGroup
from classroom.pages.editing import OnlyChanges
from classroom.pages.forms import errors_shown_on, students_field
from classroom.pages.guards import for_own_class
from classroom.rosters.names import MAX_NAME_LENGTH
from classroom.services import groups


class GroupForm(OnlyChanges):
    name = forms.CharField(
        label=_("Group name"), help_text=_("Students never see it."), max_length=MAX_NAME_LENGTH
    )

    def __init__(self, classroom: Classroom, group: StudentGroup | None, data: Any) -> None:
        members = group.student_ids if group else []
        initial = {"name": group.name if group else "", "students": members, "ticked": members}
        super().__init__(data, initial=initial)
        self.fields["students"] = students_field(classroom)
        # Who was ticked when the page was drawn, so that a colleague's changes since are kept.
        self.fields["ticked"] = forms.Field(widget=forms.MultipleHiddenInput, required=False)

    def changes_to(self, group: StudentGroup) -> dict[str, Any]:
        """The arguments for `groups.change`."""
        chosen, ticked = self.cleaned_data["students"], self.cleaned_data["ticked"] or ()
        return {
            "name": self.cleaned_data["name"],
            "joining": [id for id in chosen if str(id) not in ticked],
            "leaving": [id for id in group.student_ids if str(id) in ticked and id not in chosen],
        }


@for_own_class
def new_group(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = GroupForm(classroom, None, request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            groups.create(classroom, form.cleaned_data["name"], form.cleaned_data["students"])
            return _to_the_list(classroom)
    return render(request, "teacher/group.html", {"classroom": classroom, "form": form})


@for_own_class
def one_group(request: HttpRequest, classroom: Classroom, group: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.groups, id=group)
    form = GroupForm(classroom, found, request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            groups.change(found, **form.changes_to(found))
            return _to_the_list(classroom)
        found.refresh_from_db()  # So that a refused name does not head the page.
    context = {"classroom": classroom, "group": found, "form": form}
    return render(request, "teacher/group.html", context)


@for_own_class
def delete_group(request: HttpRequest, classroom: Classroom, group: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.groups, id=group)
    if request.method == "POST":
        groups.delete(found)
        messages.success(request, _("The group has been deleted."))
        return redirect("students", classroom.id)
    return render(request, "teacher/delete_group.html", {"classroom": classroom, "group": found})


def _to_the_list(classroom: Classroom) -> HttpResponse:
    return redirect(reverse("students", args=[classroom.id], fragment="groups"))
