"""A child's collection."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import ensure_csrf_cookie

from classroom.models import Enrolment
from classroom.pages.guards import for_student


@ensure_csrf_cookie
@for_student
def own_collection(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    if enrolment.look is None:
        return redirect("home")
    return render(request, "student/collection.html", {"enrolment": enrolment})
