from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import IsPlayer
from api.serializers.base import valid
from api.serializers.classes import SignedInSerializer, SignInSerializer
from api.views.base import View
from classroom.accounts import signing_in


class SignIn(View):
    # No CSRF token is needed: another site's form cannot send JSON.
    authentication_classes = []
    permission_classes = [AllowAny]

    @extend_schema(request=SignInSerializer, responses=SignedInSerializer)
    def post(self, request: Request) -> Response:
        """Sign a student in. Sets the `sessionid` and `csrftoken` cookies."""
        given = valid(SignInSerializer, request.data)
        enrolment = signing_in.check_all(
            request._request, given["join_code"], given["student"], given["pin"]
        )
        response = Response(SignedInSerializer(enrolment).data)
        signing_in.sign_in(request._request, response, enrolment)
        return response


class SignOut(View):
    permission_classes = [IsPlayer]

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """End the session that the cookie names."""
        signing_in.sign_out(request._request)
        return Response(status=204)
