"""Teachers: the list of classes, and each class's dashboard."""

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.csrf import ensure_csrf_cookie

from classroom import access
from classroom.models import Classroom, Seat, Teacher
from classroom.pages.forms.errors import errors_shown_on
from classroom.pages.forms.roster import NewClassForm
from classroom.pages.guards import for_own_class, for_teacher
from classroom.pages.reports import CLASS_TABS, report_context
from classroom.services import roster
from db.transactions import writing


@for_teacher
def class_list(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    classes = access.classes_of(teacher).annotate(size=Count("enrolments")).order_by("name")
    if not classes:
        return redirect("new-class")
    return render(
        request,
        "teacher/classes.html",
        {
            "classes": [each for each in classes if not each.archived_at],
            "archived": [each for each in classes if each.archived_at],
        },
    )


@for_teacher
def new_class(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = NewClassForm(request.POST or None, initial={"language": get_language()})
    if form.is_valid():
        with errors_shown_on(form), writing():
            names = form.cleaned_data.pop("names")
            classroom = roster.create_class(teacher, **form.cleaned_data)
            roster.add_students(classroom, names)
            return redirect("dashboard", classroom.id)
    return render(request, "teacher/new_class.html", {"form": form})


@ensure_csrf_cookie
@for_own_class
def dashboard(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    context = {
        **report_context(request, classroom, CLASS_TABS),
        "last_session": classroom.sessions.first(),
        "size": classroom.enrolments.count(),
        "has_begun": classroom.assignments.exists()
        or Seat.objects.filter(classroom=classroom).exists(),
    }
    return render(request, "teacher/dashboard.html", context)
