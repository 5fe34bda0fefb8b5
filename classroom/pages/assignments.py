"""Teachers: assign a drill, follow it, try it, repeat it and put it away."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST

from classroom import access
from classroom.access import lead_may_read
from classroom.activity import ACTIVITIES, first_activity
from classroom.models import Assignment, Classroom
from classroom.pages.assignment_forms import AssignmentForm, EditForm, WeeklyForm
from classroom.pages.forms import errors_shown_on
from classroom.pages.guards import for_own_class, teacher_of
from classroom.pages.repeats import harmless_to_repeat
from classroom.reports import completion
from classroom.services import assignments, groups, play, timetable, weekly
from db.transactions import writing


@for_own_class
@lead_may_read
def assignment_list(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    ids = classroom.assignments.values_list("id", flat=True)
    page = Paginator(ids, per_page=50).get_page(request.GET.get("page"))
    rows = classroom.assignments.filter(id__in=list(page)).prefetch_related("group")
    listed = list(completion.with_counts(rows))
    scheduled = [each for each in reversed(listed) if each.is_scheduled and not each.archived_at]
    context = {
        "classroom": classroom,
        "scheduled": scheduled,
        "repeats": access.weekly_repeats_in([classroom]),
        "assignments": [each for each in listed if each not in scheduled],
        "page": page,
        "links": [link for each in ACTIVITIES.values() for link in each.links(classroom).items()],
    }
    return render(request, "teacher/assignments.html", context)


@for_own_class
def assign(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    activity = ACTIVITIES.get(request.GET.get("game", ""), ACTIVITIES[first_activity()])
    others = (
        access.classes_of(teacher_of(request)).filter(archived_at=None).exclude(id=classroom.id)
    )
    form = AssignmentForm(classroom, others, activity, request.POST or None, request.GET)
    if form.is_valid():
        with errors_shown_on(form, form.field_for):
            first, *copies = _assign_as_asked(classroom, form)
            if first.is_scheduled:
                messages.success(request, _("Scheduled. Students see it once it starts."))
            else:
                messages.success(request, _("Assigned. Students see it when they sign in."))
            if copies:
                names = ", ".join(each.classroom.label for each in copies)
                sentence = _("These classes each have their own copy: %(classes)s.")
                messages.success(request, sentence % {"classes": names})
            return redirect("assignment", classroom.id, first.id)
    return render(request, "teacher/assign.html", {"classroom": classroom, "form": form})


def _assign_as_asked(classroom: Classroom, form: AssignmentForm) -> list[Assignment]:
    """A refused drill leaves no new group behind."""
    given, options = form.cleaned_data, form.options()
    with writing():
        if given["group_name"] and given["students"]:
            group = groups.create(classroom, given["group_name"], options.pop("students"))
            options["group"] = group.id
        made = timetable.assign([classroom, *given["other_classes"]], **options)
        for each in made:
            assignments.number_title(each)
    return made


@ensure_csrf_cookie
@for_own_class
@lead_may_read
def one_assignment(request: HttpRequest, classroom: Classroom, assignment: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.assignments, id=assignment)
    form = EditForm(found, request.POST or None)
    if form.is_valid():
        with errors_shown_on(form, form.field_for):
            # A copy, so that a refused change does not show on the page.
            copy = get_object_or_404(classroom.assignments, id=assignment)
            assignments.change(copy, **form.options())
            messages.success(request, _("Saved."))
            return redirect("assignment", classroom.id, assignment)
    context = {
        "classroom": classroom,
        "assignment": found,
        "form": form,
        "about": _about(found),
        "links": found.activity.links(classroom, found).items(),
    }
    return render(request, "teacher/assignment.html", context)


@require_POST
@for_own_class
def repeat(request: HttpRequest, classroom: Classroom, assignment: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.assignments, id=assignment)
    if not (found.whole_class or found.work_of_its_class().exists()):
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
@harmless_to_repeat  # Dealing can be slow, and each preview replaces the last.
def preview(request: HttpRequest, classroom: Classroom, assignment: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.assignments, id=assignment)
    return redirect("board", play.preview(teacher_of(request), found).game_id)


@for_own_class
def one_weekly_repeat(request: HttpRequest, classroom: Classroom, repeat: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.weekly_repeats, id=repeat)
    form = WeeklyForm(found, request.POST or None)
    if form.is_valid():
        with errors_shown_on(form, form.field_for):
            # A copy, so that a refused change does not show on the page.
            weekly.change(get_object_or_404(classroom.weekly_repeats, id=repeat), **form.options())
            messages.success(request, _("Saved."))
            return redirect("weekly-assignment", classroom.id, repeat)
    context = {
        "classroom": classroom,
        "repeat": found,
        "form": form,
        "about": _about(found.example),
    }
    return render(request, "teacher/weekly.html", context)


@require_POST
@for_own_class
def stop_weekly_repeat(request: HttpRequest, classroom: Classroom, repeat: UUID) -> HttpResponse:
    weekly.stop(get_object_or_404(classroom.weekly_repeats, id=repeat))
    messages.success(request, _("Stopped. No more weeks will start."))
    return redirect("assignments", classroom.id)


def _about(assignment: Assignment) -> list[str]:
    activity = assignment.activity
    return [activity.count_rounds(assignment.rounds), *activity.describe(assignment)]
