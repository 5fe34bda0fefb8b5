"""A child who cannot type a class code finds their class already open on the device.

The cookie holds the code, signed so that it is no way to try codes. It stops working when the code
changes, and never learns the new one.
"""

from datetime import timedelta
from typing import Final

from django.http import HttpRequest, HttpResponseBase

from classroom.accounts import cookies
from classroom.models import Classroom

COOKIE: Final = "early_years_class"
LASTS: Final = timedelta(days=180)


def remember(response: HttpResponseBase, classroom: Classroom) -> None:
    """Only an early-years class. Older children who borrow the device leave it as it was."""
    if classroom.early_years:
        cookies.set_signed(response, COOKIE, classroom.join_code, LASTS)


def forget(request: HttpRequest, response: HttpResponseBase) -> None:
    if COOKIE in request.COOKIES:
        response.delete_cookie(COOKIE, samesite="Lax")


def code_on(request: HttpRequest) -> str | None:
    return request.get_signed_cookie(COOKIE, None, max_age=LASTS)


def class_on(request: HttpRequest) -> Classroom | None:
    if not (code := code_on(request)):
        return None
    return Classroom.objects.filter(join_code=code, early_years=True, archived_at=None).first()
