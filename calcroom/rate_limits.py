"""How fast one person, or the strangers at one address, may send requests to this process."""

from collections.abc import Hashable
from math import ceil
from typing import Final

from django.contrib import auth
from django.http import HttpRequest, HttpResponse

from api.authentication import token_holder
from calcroom import errors
from calcroom.middleware import Handler
from classroom.access import STUDENT_SESSION_KEY
from classroom.services import visitors
from classroom.services.allowances import Allowance

STUDENTS: Final = Allowance(burst=500, every=1 / 25)
TEACHERS: Final = Allowance(burst=2000, every=1 / 50)
STRANGERS: Final = Allowance(burst=3000, every=1 / 100)  # A whole school, signing in.


def refuse_floods(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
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
    return STRANGERS, visitors.network_of(request)
