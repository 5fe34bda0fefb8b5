"""Teachers bring a token or their browser's cookie. Students bring the cookie from `sign-in/`."""

from django.utils.translation import gettext as _
from rest_framework import authentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from classroom import access
from classroom.models import Enrolment, Teacher
from classroom.services import teachers


class TokenAuthentication(authentication.BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Teacher, None] | None:
        scheme, _space, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        if teacher := teachers.holder_of(token.strip()):
            return teacher, None
        raise AuthenticationFailed(_("That token is not valid."))

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class StudentAuthentication(authentication.SessionAuthentication):
    def authenticate(self, request: Request) -> tuple[Enrolment, None] | None:
        enrolment = access.signed_in_student(request)
        if enrolment is None:
            return None
        self.enforce_csrf(request)
        return enrolment, None
