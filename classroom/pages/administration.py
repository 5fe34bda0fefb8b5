"""An administrator: invite teachers, let them back in, and see to those who leave."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _

from classroom import address
from classroom.accounts import colleagues, teachers
from classroom.models import Teacher
from classroom.pages.editing import OnlyChanges
from classroom.pages.forms import errors_shown_on
from classroom.pages.guards import for_administrator
from classroom.pages.repeats import with_a_secret


class ColleagueForm(OnlyChanges):
    is_active = forms.BooleanField(
        label=_("Can sign in"),
        help_text=_("Turn it off for someone who has left. Their API tokens stop too."),
        required=False,
    )
    is_admin = forms.BooleanField(
        label=_("Administrator"), help_text=_("Invites and manages teachers."), required=False
    )


class SuccessorForm(forms.Form):
    successor = forms.ModelChoiceField(
        Teacher.objects.none(),
        label=_("Give all their classes to"),
        empty_label=_("Choose a teacher"),
    )

    def __init__(self, teacher: Teacher, data: Any) -> None:
        super().__init__(data)
        others = Teacher.objects.filter(is_active=True, is_demo=False).exclude(id=teacher.id)
        field: Any = self.fields["successor"]
        field.queryset = others.order_by("username")


@for_administrator
def invite(request: HttpRequest, admin: Teacher) -> HttpResponse:
    link = teachers.invitation_link(admin) if request.method == "POST" else None
    page = render(request, "teacher/invite.html", _about(link))
    return with_a_secret(page) if link else page


@for_administrator
def teacher_list(request: HttpRequest, admin: Teacher) -> HttpResponse:
    listed = Teacher.objects.annotate(classes=Count("classrooms")).order_by("username")
    return render(request, "teacher/teachers.html", {"teachers": listed})


@for_administrator
def one_teacher(request: HttpRequest, admin: Teacher, colleague: UUID) -> HttpResponse:
    teacher = get_object_or_404(Teacher, id=colleague)
    sent = {request.POST.get("form"): request.POST}
    form = ColleagueForm(sent.get("role"), initial=vars(teacher))
    successor = SuccessorForm(teacher, sent.get("successor"))
    if form.is_valid():
        with errors_shown_on(form):
            colleagues.change(teacher, **form.cleaned_data)
            messages.success(request, _("Saved."))
            return redirect("classes" if teacher == admin else "teachers")
    if successor.is_valid():
        with errors_shown_on(successor):
            colleagues.hand_over_classes(teacher, successor.cleaned_data["successor"])
            messages.success(request, _("Their classes have been handed over."))
            return redirect("teachers")
    link = teachers.password_link(teacher, admin) if "link" in sent and teacher.is_active else None
    context = {"teacher": teacher, "form": form, "successor": successor, **_about(link)}
    page = render(request, "teacher/colleague.html", context)
    return with_a_secret(page) if link else page


def _about(link: str | None) -> dict[str, object]:
    return {"link": link, "days": teachers.LINK_DAYS, **address.as_shown()}
