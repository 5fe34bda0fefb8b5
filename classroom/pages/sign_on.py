"""Signing in with a school account: to the provider and back, and a child's first time."""

import logging
from dataclasses import replace
from functools import wraps
from typing import Any, Final

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from classroom import access, language
from classroom.accounts import remembered_class
from classroom.models import Enrolment, Teacher
from classroom.pages import joining
from classroom.pages.guards import Page, first_page_of
from classroom.services import devices
from classroom.sign_on import connections, waiting
from classroom.sign_on.waiting import Account
from classroom.thread_pools import Pool, runs_in

_AWAY_FOR: Final = 3600  # Seconds, as long as Authlib keeps a state.
_CHOOSING: Final = "choosing_class"
_RESTARTED: Final = "sign_on_restarted"

logger = logging.getLogger(__name__)


def needs_sign_on(view: Page) -> Page:
    @wraps(view)
    def page(request: HttpRequest, **named: Any) -> HttpResponse:
        if not settings.SIGN_ON:
            raise Http404
        return view(request, **named)

    return page


@runs_in(Pool.OUTGOING)
@needs_sign_on
@require_GET
def start(request: HttpRequest) -> HttpResponse:
    """Links lead here, never forms: the policy's `form-action` would stop their redirect."""
    _speak(request.GET.get("language"))
    return to_provider(request)


def to_provider(request: HttpRequest, **purpose: Any) -> HttpResponse:
    from classroom.sign_on import provider

    if request.session.is_empty():
        request.session.set_expiry(_AWAY_FOR)
    request.session.pop(_RESTARTED, None)
    try:
        return redirect(provider.begin(request, purpose | {"language": translation.get_language()}))
    except provider.FailedError:
        return _failed(request, purpose)


@runs_in(Pool.OUTGOING)
@needs_sign_on
@require_GET
def callback(request: HttpRequest) -> HttpResponse:
    from classroom.sign_on import provider

    if not request.GET.get("state"):
        return _restart(request)
    if (purpose := provider.purpose_of(request)) is None:
        logger.warning("Sign-on failed: its state is used, too old, or another browser's.")
        return _failed(request, {})
    _speak(purpose["language"])
    try:
        account, school_id = provider.finish(request)
    except provider.FailedError:
        return _failed(request, purpose)
    account = replace(account, invitation=purpose.get("invitation"))
    teacher = connections.teacher_of(account.digest)
    is_signed_in = purpose.get("is_teacher") and request.user.is_authenticated
    if is_signed_in and teacher != request.user:
        response = redirect("connect-account")
        waiting.hold(request, response, account)
        return response
    if account.invitation:
        return _wait(request, account, reverse("connect-account"))
    if teacher:
        return let_teacher_in(request, teacher, purpose.get("next"))
    return _as_child(request, account, school_id, purpose)


def let_teacher_in(request: HttpRequest, teacher: Teacher, to: str | None = None) -> HttpResponse:
    if not teacher.is_active:
        logger.warning("Sign-on refused %s, who may not sign in.", teacher)
        detail = _("This account cannot sign in any more. Ask your administrator.")
        return render(request, "error.html", {"detail": detail}, status=403)
    devices.sign_in_teacher(request, teacher)
    return redirect(to or first_page_of(teacher))


@needs_sign_on
def first_time(request: HttpRequest) -> HttpResponse:
    """Before the PIN, it says what to do. After it, it asks whether the account is theirs."""
    account, enrolment = waiting.account_on(request), access.signed_in_student(request)
    if account is None or request.method == "POST":
        waiting.drop(request)
        return redirect("home")
    if enrolment:
        return render(request, "student/sign_on/is_it_yours.html", {"enrolment": enrolment})
    _speak(request.GET.get("language"))
    context = {
        "has_finished": connections.is_known(account.digest),
        "remembered": remembered_class.class_on(request),
    }
    return render(request, "student/sign_on/first_time.html", context)


@needs_sign_on
def choose_class(request: HttpRequest) -> HttpResponse:
    theirs = connections.running_classes_of(request.session.get(_CHOOSING, ""))
    if not theirs:
        return redirect("home")
    for enrolment in theirs:
        if str(enrolment.classroom_id) == request.POST.get("classroom"):
            return joining.let_in(request, enrolment)
    language.speak_to_child(theirs[0])
    return render(request, "student/sign_on/classes.html", {"theirs": theirs})


def _as_child(
    request: HttpRequest, account: Account, school_id: str, purpose: dict[str, Any]
) -> HttpResponse:
    claimant = _claimant(request, account)
    waiting.drop(request)
    if claimant and connections.connect_child(account, claimant):
        return joining.let_in(request, claimant)
    if school_id and not connections.running_classes_of(account.digest):
        connections.connect_by_school_id(account, school_id)
    theirs = connections.running_classes_of(account.digest)
    if len(theirs) == 1:
        return joining.let_in(request, theirs[0])
    if theirs:
        _clear_device(request)
        request.session[_CHOOSING] = account.digest
        return redirect("sign-on-class")
    if purpose.get("is_teacher"):
        return _wait(request, account, reverse("teacher-sign-in"))
    query = {"language": purpose["language"]}
    return _wait(request, account, reverse("sign-on-first-time", query=query))


def _claimant(request: HttpRequest, account: Account) -> Enrolment | None:
    """The child who gave their PIN between two sign-ins to this account."""
    before = waiting.account_on(request)
    return access.signed_in_student(request) if before and before.digest == account.digest else None


def _wait(request: HttpRequest, account: Account, address: str) -> HttpResponse:
    _clear_device(request)
    response = redirect(address)
    waiting.hold(request, response, account)
    return response


def _clear_device(request: HttpRequest) -> None:
    """For a step that is half a sign-in. When it runs out, lib/owner.js leaves its page."""
    devices.sign_out(request)
    request.session.set_expiry(waiting.LASTS)


def _restart(request: HttpRequest) -> HttpResponse:
    """A portal starts here, with a code that could be anyone's. So it is never used."""
    if request.session.pop(_RESTARTED, False) or "error" in request.GET:
        logger.warning("Sign-on failed: the provider sent no state back.")
        return _failed(request, {})
    response = to_provider(request)
    request.session[_RESTARTED] = True
    return response


def _speak(code: str | None) -> None:
    """The language of the page that they began from, which may be their class's."""
    if code in dict(settings.LANGUAGES):
        translation.activate(code)


def _failed(request: HttpRequest, purpose: dict[str, Any]) -> HttpResponse:
    context = {"is_teacher": purpose.get("is_teacher"), "is_invited": "invitation" in purpose}
    return render(request, "student/sign_on/failed.html", context, status=403)
