"""A student's side of a live session."""

from uuid import UUID

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import IsStudent, student_of
from api.serializers.base import shown, valid
from api.serializers.sessions import JoinSerializer, OpenSessionSerializer, PlaceSerializer
from api.views.base import View
from classroom import access
from classroom.models import Session, Student
from classroom.reports.sessions import place
from classroom.services import clock, sessions


class OpenSession(View):
    permission_classes = [IsStudent]
    serializer_class = OpenSessionSerializer

    def get(self, request: Request) -> Response:
        """The session that the student's class has open, if any."""
        session = access.open_session_of(student_of(request))
        if session is None:
            return Response({"session": None, "stage": None, "holds_everyone": False})
        held = session.holds_everyone
        return Response({"session": session.id, "stage": session.stage, "holds_everyone": held})


class Join(View):
    permission_classes = [IsStudent]

    @extend_schema(request=JoinSerializer, responses=PlaceSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """Join, or come back. Safe to repeat. Where each plays alone, it starts the next game."""
        session, student = access.session_for(student_of(request), id), student_of(request).student
        sessions.join(session, student, **valid(JoinSerializer, request.data or {}))
        return _place(session, student)


class OwnPlace(View):
    permission_classes = [IsStudent]
    serializer_class = PlaceSerializer

    def get(self, request: Request, id: UUID) -> Response:
        """The student's game and clock. Fetching it also shows that they are still connected."""
        session, student = access.session_for(student_of(request), id), student_of(request).student
        clock.note_presence(session.id, student.id)
        return _place(session, student)


def _place(session: Session, student: Student) -> Response:
    return Response(shown(PlaceSerializer, place.of_student(session, student, timezone.now())))
