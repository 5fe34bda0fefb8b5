"""Cookies that only this site's server reads."""

from datetime import timedelta

from django.conf import settings
from django.http.response import HttpResponseBase


def set_signed(
    response: HttpResponseBase, name: str, value: str, lasts: timedelta, path: str = "/"
) -> None:
    """No script can read it, and no other site's form can send it."""
    secure = settings.SESSION_COOKIE_SECURE
    response.set_signed_cookie(
        name, value, max_age=lasts, path=path, secure=secure, httponly=True, samesite="Lax"
    )
