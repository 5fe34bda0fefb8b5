"""Students: sign in by class code, name and PIN, by animal and pictures, or by scanning a card."""

from contextlib import suppress
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_POST

from classroom import access, language
from classroom.accounts import credentials, remembered_class, signing_in, visitors, wrong_codes
from classroom.models import Classroom, Enrolment
from classroom.pages.guards import Page
from classroom.reports import completion, roll
from classroom.services import daily, devices
from classroom.sign_in_pictures import PICTURE_KEYS
from classroom.sign_on import connections, waiting
from games.rules.errors import OutOfTurnError


def _takes_a_code(view: Page) -> Page:
    @wraps(view)
    def page(request: HttpRequest, **named: Any) -> HttpResponse:
        try:
            return view(request, **named)
        except signing_in.TooManyCodesError as refusal:
            typed = named.get("code") or request.GET["code"]
            return _as_refusal(_ask_for_code(request, typed, str(refusal)), refusal)

    return page


@_takes_a_code
def class_code(request: HttpRequest) -> HttpResponse:
    """An empty `code` asks for one even on a device that remembers a class."""
    if "code" not in request.GET:
        return _front_page(request)
    if not (typed := request.GET["code"]):
        return _ask_for_code(request)
    if classroom := signing_in.class_with_code(request, typed):
        return redirect("names", classroom.join_code)
    return _no_such_class(request, typed)


@_takes_a_code
def names(request: HttpRequest, code: str) -> HttpResponse:
    classroom = signing_in.class_with_code(request, code)
    if classroom is None:
        return _no_such_class(request, code)
    return _list_class(request, classroom)


@_takes_a_code
def pin(request: HttpRequest, code: str, student: UUID) -> HttpResponse:
    classroom = signing_in.class_with_code(request, code)
    if classroom is None:
        return _no_such_class(request, code)
    enrolment = signing_in.enrolment_of(code, student)
    if enrolment is None:
        return redirect("names", classroom.join_code)
    language.speak_to_class(classroom)
    if request.method != "POST":
        return _ask_for_pin(request, enrolment)
    try:
        signing_in.check_pin(request, enrolment, request.POST.get("pin", ""))
    except signing_in.WrongPinError as refusal:
        return _ask_for_pin(request, enrolment, refusal)
    except signing_in.LockedError as refusal:
        return _as_refusal(_ask_for_pin(request, enrolment, refusal), refusal)
    return let_in(request, enrolment)


@_takes_a_code
def card(request: HttpRequest, code: str, student: UUID, token: str) -> HttpResponse:
    enrolment = signing_in.enrolment_of(code, student)
    if enrolment is None or not signing_in.card_is_valid(enrolment, token):
        if classroom := signing_in.class_with_code(request, code):
            language.speak_to_class(classroom)
        detail = _("This card does not work any more. Ask your teacher for a new one.")
        return render(request, "error.html", {"detail": detail}, status=404)
    language.speak_to_child(enrolment)
    pin_page = reverse("pin", args=[enrolment.classroom.join_code, student])
    if enrolment.classroom.cards_need_pin:
        wrong_codes.expect(request, enrolment.classroom_id)
        response = redirect(pin_page)
        visitors.mark(request, response, enrolment)  # Whoever has a card is no stranger.
        return response
    if request.method == "POST":
        return let_in(request, enrolment)
    return render(request, "student/card.html", {**_greeting(enrolment), "pin_page": pin_page})


@csrf_exempt
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    """An old tab's token is stale, so the browser's word that this is our own page does instead."""
    is_own_page = request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}"
    return _sign_out(request) if is_own_page else csrf_protect(_sign_out)(request)


def _sign_out(request: HttpRequest) -> HttpResponse:
    enrolment = access.signed_in_student(request)
    devices.sign_out(request)
    if "not_me" not in request.POST:
        response = redirect("home")
        if "forget_class" in request.POST:
            remembered_class.forget(request, response)
        return response
    # The button holds the code too, since a second tap finds nobody signed in.
    sent = credentials.as_typed(request.POST.get("not_me", ""))
    code = enrolment.classroom.join_code if enrolment else sent
    return redirect("names", code) if code else redirect("home")


def _front_page(request: HttpRequest) -> HttpResponse:
    if classroom := remembered_class.class_on(request):
        return _list_class(request, classroom)
    response = _ask_for_code(request)
    remembered_class.forget(request, response)
    return response


def _list_class(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    language.speak_to_class(classroom)
    listed = roll.by_short_name(classroom)
    has_namesakes = any(each.namesake > 1 for each in listed)
    context = {"classroom": classroom, "roll": listed, "has_namesakes": has_namesakes}
    template = "student/animals.html" if classroom.early_years else "student/names.html"
    response = render(request, template, context)
    remembered_class.remember(response, classroom)
    return response


def _ask_for_code(request: HttpRequest, typed: str = "", problem: str = "") -> HttpResponse:
    remembered = remembered_class.class_on(request)
    context = {"typed": typed[:12], "problem": problem, "remembered": remembered}
    return render(request, "student/code.html", context)


def _no_such_class(request: HttpRequest, typed: str) -> HttpResponse:
    problem = _("No class has that code. Look at your card and try again.")
    return _ask_for_code(request, typed, problem)


def _ask_for_pin(
    request: HttpRequest, enrolment: Enrolment, refusal: Exception | None = None
) -> HttpResponse:
    context = {**_greeting(enrolment), "problem": str(refusal or "")}
    if not enrolment.classroom.early_years:
        return render(request, "student/pin.html", context)
    context |= {"keys": PICTURE_KEYS, "is_locked": isinstance(refusal, signing_in.LockedError)}
    return render(request, "student/picture_keys.html", context)


def _as_refusal(page: HttpResponse, refusal: signing_in.WaitError) -> HttpResponse:
    return HttpResponse(page.content, status=429, headers=refusal.headers)


def _greeting(enrolment: Enrolment) -> dict[str, object]:
    return {
        "classroom": enrolment.classroom,
        "name": enrolment.short_name,
        "animal": enrolment.shown_animal,
    }


def let_in(request: HttpRequest, enrolment: Enrolment) -> HttpResponse:
    account = waiting.account_on(request)
    must_prove = account and connections.connect_by_pin(account, enrolment)
    response = redirect("sign-on-first-time") if must_prove else _go_to_first_page(enrolment)
    devices.sign_in(request, response, enrolment)
    if account and must_prove:
        waiting.hold(request, response, account)
    return response


def _go_to_first_page(enrolment: Enrolment) -> HttpResponse:
    """An early-years child skips home when the Daily Deal is all that they have to do."""
    if access.open_session_of(enrolment):
        return redirect("live")
    if enrolment.classroom.early_years and not completion.work_to_do(enrolment)[:1]:
        with suppress(OutOfTurnError):  # It is done, or there is none today.
            return redirect("board", daily.play(enrolment).game_id)
    return redirect("home")
