"""Students: home, the board and their progress."""

from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST

from activities.calculae import solitaire
from activities.calculae.tables import with_robots
from activities.calculation import pages
from activities.calculation.results import WON
from classroom import access, signs
from classroom.models import Enrolment, Puzzle, Seat, Session, Teacher
from classroom.pages import joining
from classroom.pages.guards import for_student
from classroom.reports import completion, progress, skills
from classroom.services import starting
from classroom.skill.levels import FIRST_EXPRESSION_LEVEL, LEVELS


def home(request: HttpRequest) -> HttpResponse:
    enrolment = access.signed_in_student(request)
    if enrolment is None:
        is_teacher = request.user.is_authenticated and "code" not in request.GET
        return redirect("classes") if is_teacher else joining.class_code(request)
    session = access.open_session_of(enrolment)
    if session and session.holds_everyone:
        return redirect("live")
    unfinished = access.work_of(enrolment).filter(finished_at=None)
    context = {
        "enrolment": enrolment,
        "session": session,
        "levels": LEVELS,
        "puzzles_won": Puzzle.objects.filter(WON, seat__student=enrolment.student).count(),
        "to_do": completion.of_work(completion.most_pressing_first(unfinished)),
        "facts_known": skills.facts_known(enrolment.student),
        "classic": progress.classic_record(enrolment.student),
    }
    return render(request, "student/home.html", context)


@require_POST
@for_student
def start_drill(request: HttpRequest, enrolment: Enrolment, id: UUID) -> HttpResponse:
    work = access.work_of(enrolment).filter(assignment=id).first()
    return redirect("board", starting.work(work).game_id) if work else redirect("home")


@require_POST
@for_student
def start_classic(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    return redirect("board", solitaire.start_classic(enrolment).game_id)


@require_POST
@for_student
def start_with_robots(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    return redirect("board", with_robots.start(enrolment).game_id)


@ensure_csrf_cookie
@for_student
def live(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    session = access.open_session_of(enrolment)
    if session is None:
        return redirect("home")
    if session.mode == Session.Mode.CALCULATION:
        return pages.in_session(request, enrolment, session)
    context = {
        "enrolment": enrolment,
        "session": session,
        "first_expression_level": FIRST_EXPRESSION_LEVEL,
    }
    return render(request, "student/live.html", context)


@ensure_csrf_cookie
def board(request: HttpRequest, id: UUID) -> HttpResponse:
    enrolment = access.signed_in_student(request)
    person = request.user if isinstance(request.user, Teacher) else enrolment
    if person is None:
        return redirect("home")
    try:
        seat = access.seat_of(person, id)
    except ObjectDoesNotExist:
        raise Http404 from None
    signs.activate(seat.classroom.uses_dots)
    if seat.session_id:
        return redirect("live")
    if seat.mode == Seat.Mode.PUZZLE:
        return pages.board(request, enrolment, seat)
    context = {
        "enrolment": enrolment,
        "seat": seat,
        "first_expression_level": FIRST_EXPRESSION_LEVEL,
    }
    return render(request, "student/game.html", context)


@for_student
def own_progress(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    return render(request, "student/progress.html", {"enrolment": enrolment, "levels": LEVELS})
