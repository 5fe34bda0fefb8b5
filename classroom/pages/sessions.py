"""Teachers: start a session, run it from the console, and show it on the projector."""

from uuid import UUID

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST

from classroom import address, language
from classroom.models import Classroom
from classroom.pages.forms.errors import errors_shown_on
from classroom.pages.forms.sessions import SessionForm
from classroom.pages.guards import for_own_class
from classroom.printing.cards import qr_of
from classroom.services import sessions

LISTED = 30


@for_own_class
def session_list(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    form = SessionForm(request.POST or None)
    if form.is_valid():
        with errors_shown_on(form):
            session = sessions.open_session(classroom, **form.options())
            return redirect("session", classroom.id, session.id)
    counted = classroom.sessions.annotate(
        invited=Count("participants"), came=Count("participants__joined_at")
    )
    listed = list(counted.order_by("-created_at")[:LISTED])
    context = {"classroom": classroom, "form": form, "sessions": listed}
    return render(request, "teacher/sessions.html", context)


@require_POST
@for_own_class
def repeat(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """A second click finds the session that the first one opened."""
    last = classroom.sessions.first()
    if last is None:
        return redirect("sessions", classroom.id)
    return redirect("session", classroom.id, (sessions.repeat(last) if last.ended_at else last).id)


@ensure_csrf_cookie
@for_own_class
def one_session(request: HttpRequest, classroom: Classroom, session: UUID) -> HttpResponse:
    found = get_object_or_404(classroom.sessions, id=session)
    context = {
        "classroom": classroom,
        "session": found,
        "help": found.way_to_play.help_for_teacher(found),
        **address.as_shown(),
    }
    return render(request, f"teacher/{'summary' if found.ended_at else 'console'}.html", context)


@ensure_csrf_cookie
@for_own_class
def projector(request: HttpRequest, classroom: Classroom, session: UUID) -> HttpResponse:
    language.speak_to_class(classroom)
    context = {
        "classroom": classroom,
        "session": get_object_or_404(classroom.sessions, id=session),
        "qr": qr_of(address.to("names", classroom.join_code)),
        **address.as_shown(),
    }
    return render(request, "teacher/projector.html", context)
