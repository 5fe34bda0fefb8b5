"""Teachers: a class's settings, code and teachers, and the end of its year."""

from typing import cast
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts import colleagues
from classroom.models import Classroom, Student, Teacher
from classroom.pages.forms.errors import errors_as_messages, errors_shown_on
from classroom.pages.forms.roster import CarryForwardForm, ClassForm, EraseClassForm
from classroom.pages.guards import for_own_class
from classroom.services import erasing, roster, years


@for_own_class
def settings(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = ClassForm(request.POST or None, initial=vars(classroom))
    if form.is_valid():
        with errors_shown_on(form):
            roster.change_class(classroom, **form.cleaned_data)
            messages.success(request, _("Saved."))
            return _back(classroom)
    teachers = classroom.teachers.order_by("username")
    context = {"classroom": classroom, "form": form, "teachers": teachers}
    return render(request, "teacher/settings.html", context)


@for_own_class
def new_code(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if request.method != "POST":
        return render(request, "teacher/new_code.html", {"classroom": classroom})
    roster.renew_code(classroom)
    messages.success(request, _("The class has a new code. Print these cards and hand them out."))
    return redirect("cards", classroom.id)


@require_POST
@for_own_class
def add_teacher(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    with errors_as_messages(request):
        added = colleagues.add_co_teacher(classroom, request.POST.get("username", ""))
        messages.success(request, _("%(name)s now teaches this class too.") % {"name": added})
    return _back(classroom)


@require_POST
@for_own_class
def remove_teacher(request: HttpRequest, classroom: Classroom, colleague: UUID) -> HttpResponse:
    leaving = get_object_or_404(classroom.teachers, id=colleague)
    with errors_as_messages(request):
        colleagues.remove_co_teacher(classroom, leaving)
        messages.success(request, _("%(name)s no longer teaches this class.") % {"name": leaving})
        if leaving == request.user:
            return redirect("classes")
    return _back(classroom)


@require_POST
@for_own_class
def archive(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    years.archive(classroom, archived="restore" not in request.POST)
    return _back(classroom)


@for_own_class
def carry_forward(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = CarryForwardForm(request.POST or None, initial={"level": classroom.level})
    if form.is_valid():
        with errors_shown_on(form):
            new = years.carry_forward(classroom, cast(Teacher, request.user), **form.cleaned_data)
            messages.success(request, _("Carried forward. Everyone's sign-in card still works."))
            return redirect("students", new.id)
    return render(request, "teacher/carry_forward.html", {"classroom": classroom, "form": form})


@for_own_class
def erase(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = EraseClassForm(classroom, request.POST or None)
    if form.is_valid():
        erasing.erase_class(classroom)
        messages.success(request, _("The class has been erased."))
        return redirect("classes")
    students = Student.objects.filter(id__in=classroom.enrolments.values("student"))
    elsewhere = Classroom.objects.exclude(id=classroom.id)
    context = {
        "classroom": classroom,
        "form": form,
        "students": students.count(),
        "kept": students.filter(enrolments__classroom__in=elsewhere).distinct().count(),
        "answers": classroom.attempts.count(),
    }
    return render(request, "teacher/erase_class.html", context)


def _back(classroom: Classroom) -> HttpResponse:
    return redirect("class-settings", classroom.id)


urlpatterns = [
    path("", settings, name="class-settings"),
    path("code/", new_code, name="class-code"),
    path("teachers/", add_teacher, name="class-add-teacher"),
    path("teachers/<uuid:colleague>/remove/", remove_teacher, name="class-remove-teacher"),
    path("archive/", archive, name="class-archive"),
    path("carry-forward/", carry_forward, name="class-carry-forward"),
    path("erase/", erase, name="class-erase"),
]
