"""From a link in an LMS to the work: login, launch, the step out of a frame, and the keys."""

from contextlib import suppress
from typing import Final

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom import access
from classroom.lti import courses, instructors, links, members, platforms, tickets
from classroom.lti.claims import Launch
from classroom.lti.failures import LmsError
from classroom.lti.tickets import Kind
from classroom.models import Course, Enrolment, LmsLink, Platform
from classroom.origins import origin_of
from classroom.pages.lms import framed, picking
from classroom.services import daily, devices, play
from classroom.thread_pools import Pool, runs_in
from games.rules.errors import OutOfTurnError

_FRAMES: Final = ("iframe", "frame")


@csrf_exempt
@require_http_methods(["GET", "POST"])
def login(request: HttpRequest) -> HttpResponse:
    from classroom.lti.protocol import launching

    given, platform = request.POST or request.GET, None
    try:
        named = (given.get(name, "") for name in ("iss", "client_id", "lti_deployment_id"))
        platform = platforms.named_in_login(*named)
        _check_target(request, given.get("target_link_uri"))
        here = request.build_absolute_uri(reverse("lti-launch"))
        url, secret = launching.start(platform, given, here)
    except LmsError as error:
        return framed.refusal(request, error, platform)
    response = HttpResponseRedirect(url)
    framed.keep_opener(response)
    # It must come back on the LMS's POST. `None` needs HTTPS, and on plain HTTP browsers let a
    # new cookie through if it says nothing.
    response.set_cookie(
        _cookie_for(secret),
        secret,
        max_age=tickets.LASTS[Kind.LOGIN],
        path=reverse("lti-launch"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="None" if settings.SESSION_COOKIE_SECURE else None,
    )
    return response


@runs_in(Pool.OUTGOING)
@csrf_exempt
@require_http_methods(["GET", "POST"])
def launch(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":  # A bookmark, or Back.
        return redirect("home")
    from classroom.lti.protocol import launching

    secret, platform = request.POST.get("state", "").removeprefix("state-"), None
    try:
        ticket = tickets.use_up(Kind.LOGIN, secret)
        platform = ticket.platform
        assert platform
        checked = launching.check(platform, request.POST.get("id_token", ""), ticket.nonce)
        _check_message(request, checked)
        shown_in = request.headers.get("Sec-Fetch-Dest")
        if checked.is_picking:
            response = picking.begin(request, platform, checked)
        elif request.COOKIES.get(_cookie_for(secret)) == secret and shown_in not in _FRAMES:
            response = _enter(request, platform, checked)
        elif shown_in in (*_FRAMES, None):
            response = _offer_a_window(platform, checked, is_surely_framed=bool(shown_in))
        else:
            raise LmsError("other_browser")
    except LmsError as error:
        return framed.refusal(request, error, platform)
    response.delete_cookie(_cookie_for(secret), reverse("lti-launch"))
    return response


@runs_in(Pool.OUTGOING)
@csrf_exempt
@require_POST
def open_window(request: HttpRequest) -> HttpResponse:
    """A frame has no cookie to check, so the press must have come from a page of this site's."""
    secret, platform = request.POST.get("ticket", ""), None
    try:
        if request.headers.get("Origin") != request.build_absolute_uri("/").rstrip("/"):
            raise LmsError("other_browser")
        platform, checked = tickets.unseal(request.POST.get("launch", ""), f"window {secret}")
        tickets.use_up(Kind.WINDOW, secret)
        return _enter(request, platform, checked)
    except LmsError as error:
        return framed.refusal(request, error, platform)


@require_safe
def public_keys(request: HttpRequest) -> HttpResponse:
    from classroom.lti.protocol import keys

    return JsonResponse({"keys": [each.public for each in keys.published()]})


def _cookie_for(secret: str) -> str:
    """One for each launch, since two tabs may be starting at once."""
    return f"lti_{secret[:8]}"


def _check_target(request: HttpRequest, target: str | None) -> None:
    """Nobody is ever sent there. It only shows that the LMS meant this site."""
    here = request.build_absolute_uri("/")
    is_here = target and (
        f"{target}/".startswith(here) or origin_of(target) == (origin_of(here) or here)
    )
    if not is_here:
        raise LmsError("misdirected")


def _check_message(request: HttpRequest, checked: Launch) -> None:
    if checked.target is not None or not checked.is_picking:
        _check_target(request, checked.target)
    if checked.context is None:
        raise LmsError("no_course")
    if checked.person.role not in (("teacher",) if checked.is_picking else ("teacher", "child")):
        raise LmsError("role")


def _offer_a_window(platform: Platform, checked: Launch, *, is_surely_framed: bool) -> HttpResponse:
    """An older browser does not say that it is a frame, so a script there shows the button.

    Outside a frame, another site could have planted this launch.
    """
    secret = tickets.give(Kind.WINDOW, platform=platform)
    context = {
        "ticket": secret,
        "launch": tickets.seal(platform, checked, f"window {secret}"),
        "is_surely_framed": is_surely_framed,
    }
    status = 200 if is_surely_framed else 403
    return framed.page("lti/new_window.html", context, platform.origins, status=status)


def _enter(request: HttpRequest, platform: Platform, checked: Launch) -> HttpResponse:
    is_teacher = checked.person.role == "teacher"
    return (_as_teacher if is_teacher else _as_child)(request, platform, checked)


def _as_teacher(request: HttpRequest, platform: Platform, checked: Launch) -> HttpResponse:
    teacher = instructors.teacher_for(platform, checked.person)
    course = courses.for_instructor(platform, checked, teacher)
    if course.classroom and not course.roster_at:  # Otherwise their first page would ask for names.
        _fetch_roster_now(course)
    link = links.opened(platform, course, checked)
    devices.sign_in_teacher(request, teacher)
    request.session.set_expiry(0)  # The LMS lets them in again, and the device may be shared.
    if course.classroom is None or course.classroom.archived_at:
        return redirect("lms-course", course.id)
    if link and link.assignment_id:
        return redirect("assignment", course.classroom_id, link.assignment_id)
    if link is None and checked.custom_value("calcroom_work"):
        picking.say_to_pick_again(request, teacher)
    return redirect("dashboard", course.classroom_id)


def _as_child(request: HttpRequest, platform: Platform, checked: Launch) -> HttpResponse:
    course, person = courses.for_learner(platform, checked), checked.person
    if not members.has_seen(course, person) and members.unmatched_in(course).exists():
        _fetch_roster_now(course)  # Only it can show that two learners share a name.
    enrolment = members.enrolment_for(course, person)
    response = redirect(_way_to_work(enrolment, links.opened(platform, course, checked)))
    devices.sign_in(request, response, enrolment)
    return response


def _fetch_roster_now(course: Course) -> None:
    """Once it has failed, nobody waits for it."""
    from classroom.lti import delivery

    if course.roster_url and not course.roster_tries:
        delivery.fetch_roster_now(course)


def _way_to_work(enrolment: Enrolment, link: LmsLink | None) -> str:
    session = access.open_session_of(enrolment)
    if link is None or (session and session.holds_everyone):
        return reverse("home")
    if link.deals:
        with suppress(OutOfTurnError):
            return reverse("board", args=[daily.play(enrolment).game_id])
        return reverse("today-done")
    work = access.work_of(enrolment).filter(assignment=link.assignment_id).first()
    return reverse("board", args=[play.start(work).game_id]) if work else reverse("home")
