"""Teachers: assign a drill, follow it, try it and put it away."""

from typing import cast
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST

from classroom.activity import ACTIVITIES, first_activity
from classroom.models import Classroom, Teacher
from classroom.pages.forms.assignments import AssignmentForm, EditForm
from classroom.pages.forms.errors import errors_shown_on
from classroom.pages.guards import for_own_class
from classroom.reports import completion
from classroom.services import assignments, play


@for_own_class
def assignment_list(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    listed = completion.with_counts(classroom.assignments.all())
    context = {"classroom": classroom, "assignments": listed}
    return render(request, "teacher/assignments.html", context)


@for_own_class
def assign(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    activity = ACTIVITIES.get(request.GET.get("game", ""), ACTIVITIES[first_activity()])
    form = AssignmentForm(classroom, activity, request.POST or None, request.GET)
    if form.is_valid():
        with errors_shown_on(form):
            assignment = assignments.assign(classroom, **form.options())
            assignments.tell_apart(assignment)
            messages.success(request, _("Assigned. Students see it when they sign in."))
            return redirect("assignment", classroom.id, assignment.id)
    return render(request, "teacher/assign.html", {"classroom": classroom, "form": form})


@ensure_csrf_cookie
@for_own_class
def one_assignment(request: HttpRequest, classroom: Classroom, assignment: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.assignments, id=assignment)
    form = EditForm(found, request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            assignments.change(
                get_object_or_404(classroom.assignments, id=assignment), **form.options()
            )
            messages.success(request, _("Saved."))
            return redirect("assignment", classroom.id, assignment)
    context = {
        "classroom": classroom,
        "assignment": found,
        "form": form,
        "about": [found.activity.count_rounds(found.rounds), *found.activity.describe(found)],
    }
    return render(request, "teacher/assignment.html", context)


@require_POST
@for_own_class
def repeat(request: HttpRequest, classroom: Classroom, assignment: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.assignments, id=assignment)
    if not (found.whole_class or found.work.exists()):
        return redirect("assign", classroom.id)  # Its students have all left.
    again = assignments.repeat(found)
    messages.success(request, _("Assigned again, to the same students."))
    return redirect("assignment", classroom.id, again.id)


@require_POST
@for_own_class
def archive(request: HttpRequest, classroom: Classroom, assignment: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.assignments, id=assignment)
    assignments.archive(found, archived="restore" not in request.POST)
    return redirect("assignment", classroom.id, assignment)


@require_POST
@for_own_class
def preview(request: HttpRequest, classroom: Classroom, assignment: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.assignments, id=assignment)
    return redirect("board", play.preview(cast(Teacher, request.user), found).game_id)
