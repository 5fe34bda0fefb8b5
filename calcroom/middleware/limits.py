"""How large a request may be, and how fast one sender's requests may come to this process."""

from collections.abc import Hashable
from math import ceil
from typing import Final

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse

from api.authentication import token_holder
from calcroom.middleware import errors
from calcroom.middleware.pages import Handler
from classroom.access import STUDENT_SESSION_KEY
from classroom.accounts import visitors
from classroom.accounts.throttles import Allowance
from classroom.rosters.limits import MAX_FILE_BYTES

STUDENTS: Final = Allowance(burst=500, every=1 / 25)
TEACHERS: Final = Allowance(burst=2000, every=1 / 50)
STRANGERS: Final = Allowance(burst=3000, every=1 / 100)  # A whole school, signing in.

POOL_WAS_FULL: Final = "calcroom.pool_was_full"  # The server marks a request with this.
POOL_RETRY_SECONDS: Final = 5

# Base64 makes a class list a third longer.
_LARGER: Final = {"/api/v1/imports/": MAX_FILE_BYTES * 7 // 5}
_DOORS: Final = ("/join/", "/teach/sign-in/", "/api/v1/sign-in/", "/translations.js")


def limit_for(path: str) -> int:
    return _LARGER.get(path) or int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def refuse_large_bodies(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        length, limit = request.META.get("CONTENT_LENGTH", ""), limit_for(request.path_info)
        if length.isdecimal() and int(length) > limit:
            return errors.too_large(request, limit)
        return get_response(request)

    return middleware


def refuse_floods(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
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
    if teacher := token_holder(request):
        return TEACHERS, str(teacher.id)
    if student := request.session.get(STUDENT_SESSION_KEY):
        return STUDENTS, student[0]
    if teacher_id := request.session.get(auth.SESSION_KEY):
        return TEACHERS, teacher_id
    if mark := visitors.mark_on(request):
        return STUDENTS, mark
    return STRANGERS, (visitors.network_of(request), _door_of(request))


def _door_of(request: HttpRequest) -> int | None:
    """Each way in is counted apart, so that a guesser cannot shut the rest of a school out."""
    path = request.path_info
    if path == "/":
        return hash(request.GET.get("code", ""))
    return hash(path) if path.startswith(_DOORS) else None
