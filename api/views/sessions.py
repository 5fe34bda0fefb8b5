"""The teacher's side of a live session."""

from collections.abc import Callable
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from activities.calculae.tables import seating_plan
from api.permissions import teacher_of
from api.serializers.base import shown, valid
from api.serializers.derived import as_json, serializer_for
from api.serializers.sessions import (
    NewSessionSerializer,
    PlacementSerializer,
    SessionFilterSerializer,
    SessionSerializer,
    SummarySerializer,
)
from api.views.base import View
from api.views.classes import own_class
from classroom import access
from classroom.accounts import sign_in_limits
from classroom.models import Session, Student
from classroom.reports.sessions import console, projector, summary
from classroom.services import sessions


def own_session(request: Request, id: UUID) -> Session:
    session = get_object_or_404(access.sessions_of(teacher_of(request)), id=id)
    sign_in_limits.expect(request, session.classroom_id)
    return session


class Sessions(View):
    @extend_schema(parameters=[SessionFilterSerializer], responses=SessionSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your classes' sessions, newest first."""
        wanted = valid(SessionFilterSerializer, request.query_params)
        own = access.sessions_of(teacher_of(request))
        if "classroom" in wanted:
            own = own.filter(classroom=own_class(request, wanted["classroom"]))
        return self.paged(SessionSerializer, self.page_of(own))

    @extend_schema(request=NewSessionSerializer, responses={201: SessionSerializer})
    def post(self, request: Request) -> Response:
        """Open a session for students to join. It ends any other that the class has open."""
        fields = valid(NewSessionSerializer, request.data)
        session = sessions.open_session(own_class(request, fields.pop("classroom")), **fields)
        return Response(SessionSerializer(session).data, 201)


class OneSession(View):
    serializer_class = SessionSerializer

    def get(self, request: Request, id: UUID) -> Response:
        """One session."""
        return Response(SessionSerializer(own_session(request, id)).data)


class Command(View):
    act: Callable[[Session], None]

    @extend_schema(request=None, responses=SessionSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        session = own_session(request, id)
        self.act(session)
        return Response(SessionSerializer(session).data)


class Start(Command):
    """Seat those who have joined, and begin. Later arrivals are seated as they come."""

    act = staticmethod(sessions.start)


class Pause(Command):
    """Eyes on me: freeze every screen and clock."""

    act = staticmethod(sessions.pause)


class Resume(Command):
    """Carry on after a pause."""

    act = staticmethod(sessions.resume)


class End(Command):
    """End the session. Answers already handed in are counted."""

    act = staticmethod(sessions.end)


class Console(View):
    serializer_class = serializer_for(console.Console)

    def get(self, request: Request, id: UUID) -> Response:
        """Each student and table, as they stand now."""
        return _console(own_session(request, id))


class Placement(View):
    @extend_schema(request=PlacementSerializer, responses=serializer_for(console.Console))
    def patch(self, request: Request, id: UUID, student: UUID) -> Response:
        """Move, swap, remove or readmit a student. Before the start, this chooses their table."""
        session = own_session(request, id)
        enrolled = Student.objects.filter(enrolments__classroom=session.classroom_id)
        who, change = (
            get_object_or_404(enrolled, id=student),
            valid(PlacementSerializer, request.data),
        )
        if "table" in change:
            seating_plan.move(session, who, change["table"])
        elif "swap_with" in change:
            seating_plan.swap(session, who, get_object_or_404(enrolled, id=change["swap_with"]))
        else:
            sessions.set_removed(session, who, change["removed"])
        return _console(session)


class Projector(View):
    serializer_class = serializer_for(projector.Projection)

    def get(self, request: Request, id: UUID) -> Response:
        """What the whole room may see."""
        return Response(as_json(projector.of_session(own_session(request, id))))


class Summary(View):
    serializer_class = SummarySerializer

    def get(self, request: Request, id: UUID) -> Response:
        """Who took part, who was absent, and what to reteach."""
        return Response(shown(SummarySerializer, summary.of_session(own_session(request, id))))


def _console(session: Session) -> Response:
    return Response(as_json(console.of_session(session, timezone.now())))
