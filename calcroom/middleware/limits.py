"""How large a request may be, and how fast one sender's requests may come to this process."""

from collections.abc import Hashable
from contextlib import suppress
from http import HTTPStatus
from math import ceil
from typing import Any, Final

from django.conf import settings
from django.contrib import auth
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve

from api.authentication import token_holder
from calcroom.middleware import errors
from calcroom.middleware.pages import FAMILY_PAGES, Handler
from classroom.access import STUDENT_SESSION_KEY, signed_in_student
from classroom.accounts import signing_in, visitors
from classroom.accounts.throttles import Allowance
from classroom.cover_access import COVER_SESSION_KEY
from classroom.rosters.limits import MAX_FILE_BYTES

STUDENTS: Final = Allowance(burst=500, every=1 / 25)
TEACHERS: Final = Allowance(burst=2000, every=1 / 50)
STRANGERS: Final = Allowance(burst=3000, every=1 / 100)  # A whole school, signing in.
FAMILIES: Final = Allowance(burst=300, every=1 / 2)  # A parents' evening, on the school's Wi-Fi.

POOL_WAS_FULL: Final = "calcroom.pool_was_full"  # The server marks a request with this.
POOL_RETRY_SECONDS: Final = 5
FAILURE: Final = "calcroom.failure"  # The server's own error, for Django to log and put in words.
# The server marks a request with this to ask whether to read its body. A 100 says yes.
BODY_IS_UNREAD: Final = "calcroom.body_is_unread"
SENDER_HEADER: Final = "calcroom-sender"  # On that 100, which the client never sees.

# Base64 makes a class list a third longer.
_LARGER: Final = {"/api/v1/imports/": MAX_FILE_BYTES * 7 // 5}
_SIGN_IN_PAGES: Final = (
    *("/", "/teach/sign-in/", "/api/v1/sign-in/", "/translations.js"),
    *("/sign-on/", "/sign-on/callback/", "/lti/login/", "/lti/launch/", "/lti/open/"),
)


def limit_for(path: str) -> int:
    return _LARGER.get(path) or int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def refuse_large_bodies(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        length, limit = request.META.get("CONTENT_LENGTH", ""), limit_for(request.path_info)
        if length.isdecimal() and int(length) > limit:
            return errors.too_large(request, limit)
        if request.META.get(BODY_IS_UNREAD):
            return _may_body_be_read(request)
        return get_response(request)

    return middleware


def _may_body_be_read(request: HttpRequest) -> HttpResponse:
    if (teacher := token_holder(request) or auth.get_user(request)).is_authenticated:
        sender = teacher.pk
    elif not (enrolment := signed_in_student(request)):
        return errors.not_signed_in(request)
    elif request.path_info in _LARGER:
        return errors.forbidden(request, PermissionDenied())
    else:
        sender = enrolment.student_id
    return HttpResponse(status=HTTPStatus.CONTINUE, headers={SENDER_HEADER: str(sender)})


def refuse_floods(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if failure := request.META.get(FAILURE):
            raise failure
        if request.META.get(POOL_WAS_FULL):
            return errors.too_fast(request, POOL_RETRY_SECONDS)
        if request.path_info != "/healthz":
            allowance, key = _sender(request)
            if wait := allowance.wait(key):
                return errors.too_fast(request, ceil(wait))
            allowance.spend(key)
        return get_response(request)

    return middleware


def _sender(request: HttpRequest) -> tuple[Allowance, Hashable]:
    """A made-up token or cookie is a stranger's. The view reuses what is read here."""
    if request.path.startswith(FAMILY_PAGES):
        return FAMILIES, visitors.network_of(request)
    if teacher := token_holder(request):
        return TEACHERS, str(teacher.id)
    if student := request.session.get(STUDENT_SESSION_KEY):
        return STUDENTS, student[0]
    if teacher_id := request.session.get(auth.SESSION_KEY):
        return TEACHERS, teacher_id
    if cover := request.session.get(COVER_SESSION_KEY):
        return STUDENTS, cover
    if mark := visitors.mark_on(request):
        return STUDENTS, mark
    # Each way in is counted apart, so that a flood cannot shut the rest of a school out.
    network, path = visitors.network_of(request), request.path_info
    is_sign_in = path in _SIGN_IN_PAGES and not (path == "/" and request.GET.get("code"))
    key = network, path if is_sign_in else None
    if not is_sign_in and STRANGERS.wait(key):
        return STRANGERS, (network, _class_or_card_in(request))
    return STRANGERS, key


def _class_or_card_in(request: HttpRequest) -> str | None:
    """Only a real one has a count of its own. A wrong code is counted as a guess, as in a view."""
    with suppress(Resolver404, signing_in.TooManyCodesError):
        route = resolve(request.path_info)
        named: dict[str, Any] = {"code": request.GET.get("code")} | route.kwargs
        if route.url_name == "card":
            enrolment = signing_in.enrolment_of(named["code"], named["student"])
            if enrolment and signing_in.card_is_valid(enrolment, named["token"]):
                return str(enrolment.student_id)
        if route.url_name in ("home", "names", "pin", "card"):
            classroom = signing_in.class_with_code(request, named["code"])
            return str(classroom.id) if classroom else None
    return None
