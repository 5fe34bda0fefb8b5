"""Students: home, the board and their progress."""

from operator import itemgetter
from typing import Final
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST

from classroom import access, cover_access, signs
from classroom.activity import ACTIVITIES, BY_SEAT_MODE
from classroom.models import Enrolment, Teacher
from classroom.pages import joining
from classroom.pages.guards import first_page_of, for_student
from classroom.reports import collection, completion, gold, newcomers, races, scene, skills, today
from classroom.services import play
from classroom.skill.levels import LEVELS

DRILLS_ON_A_PAGE: Final = 13


def home(request: HttpRequest) -> HttpResponse:
    enrolment = access.signed_in_student(request)
    if enrolment is None:
        if "code" not in request.GET and cover_access.signed_in(request):
            return redirect("cover")
        if "code" not in request.GET and isinstance(request.user, Teacher):
            return redirect(first_page_of(request.user))
        return joining.class_code(request)
    session = access.open_session_of(enrolment)
    if session and session.holds_everyone:
        return redirect("live")
    drills = completion.work_to_do(enrolment)
    page = Paginator(drills, DRILLS_ON_A_PAGE).get_page(request.GET.get("page"))
    tiles = (tile for each in ACTIVITIES.values() for tile in each.home_tiles(enrolment).items())
    deal, to_do = today.of(enrolment, timezone.now()), completion.of_work(page)
    # The gold button is a session's, else the Daily Deal's unless a drill is due today.
    pressing = (each for each in to_do if not deal.is_waiting or each.is_due_on(deal.day))
    first = None if session else next(pressing, None)
    context = {
        "enrolment": enrolment,
        "session": session,
        "today": deal,
        "wallet": collection.wallet_of(enrolment),
        "gold_cards": len(gold.won_by(enrolment.student_id)),
        "levels": LEVELS,
        "scene": scene.of_class(enrolment.classroom),
        "races": races.of_class(enrolment.classroom),
        "first_drill": first,
        "other_drills": [each for each in to_do if each is not first],
        "page": page,
        "facts_known": skills.facts_known(enrolment.student),
        "tiles": [tile for _place, tile in sorted(tiles, key=itemgetter(0))],
    }
    return render(request, "student/home.html", context)


@require_POST
@for_student
def start_drill(request: HttpRequest, enrolment: Enrolment, id: UUID) -> HttpResponse:
    work = access.work_of(enrolment).filter(assignment=id).first()
    return redirect("board", play.start(work).game_id) if work else redirect("home")


@require_POST
@for_student
def start_free(request: HttpRequest, enrolment: Enrolment, mode: str) -> HttpResponse:
    """An activity gives this a route for each of its free modes that has nothing to choose."""
    return redirect("board", BY_SEAT_MODE[mode].start_free(enrolment, mode).game_id)


@ensure_csrf_cookie
@for_student
def live(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    session = access.open_session_of(enrolment) or access.just_ended_session_of(enrolment)
    if session is None:
        return redirect("home")
    template, context = session.way_to_play.board(session)
    return render(request, template, {"enrolment": enrolment, "session": session, **context})


@ensure_csrf_cookie
def board(request: HttpRequest, id: UUID) -> HttpResponse:
    enrolment = access.signed_in_student(request)
    person = request.user if isinstance(request.user, Teacher) else enrolment
    if person is None:
        return redirect("home")
    try:
        seat = access.seat_of(person, id, with_game=True)
    except ObjectDoesNotExist:
        raise Http404 from None
    signs.activate(seat.classroom.uses_dots)
    if seat.session_id:
        return redirect("live")
    template, context = seat.activity.board(seat)
    shared = {"enrolment": enrolment, "seat": seat, "is_newcomer": newcomers.is_newcomer(seat)}
    return render(request, template, {**shared, **context})


@for_student
def own_progress(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    return render(request, "student/progress.html", {"enrolment": enrolment, "levels": LEVELS})
