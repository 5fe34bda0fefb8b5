"""A live session: the teacher's controls and reports, then a student's place in it."""

from collections.abc import Callable
from typing import Any, get_args
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from activities.calculae.tables import seating_plan
from api.cover import OpenToCover
from api.permissions import IsStudent, classes_open_to, cover_of, student_of
from api.repeats import REPEAT_KEY, make_once
from api.serializers import (
    Derived,
    Shape,
    WithSettingsSerializer,
    as_json,
    serializer_for,
    shown,
    valid,
)
from api.views.base import View
from api.views.classes import classes_listed, expect_its_students, own_class
from api.views.games import AnyGameField
from api.views.reports import NamedSerializer
from classroom import access, cover_access
from classroom.access import lead_may_read
from classroom.activity import SESSION_MODES
from classroom.models import Session, Student
from classroom.models.sessions import MAX_TABLES, Stage
from classroom.reports.sessions import console, place, projector, summary
from classroom.reports.sessions.console import StudentNow
from classroom.reports.sessions.place import Place
from classroom.reports.sessions.totals import SessionReport
from classroom.services import clock, sessions
from classroom.skill import mistakes


class NewSessionSerializer(WithSettingsSerializer[Session]):
    classroom = serializers.UUIDField()

    class Meta:
        model = Session
        fields = ["classroom", "mode", "rounds", "goal"]
        validators: list[Any] = []  # An open session is ended, not a reason to refuse.


class SessionSerializer(WithSettingsSerializer[Session]):
    is_answer = True
    stage = serializers.ChoiceField(get_args(Stage))

    class Meta:
        model = Session
        fields = [
            *("id", "classroom", "stage", "mode", "rounds", "goal"),
            *("created_at", "started_at", "ended_at"),
        ]


class SessionFilterSerializer(Shape):
    classroom = serializers.UUIDField(required=False)


class PlacementSerializer(Shape):
    table = serializers.IntegerField(
        min_value=1, max_value=MAX_TABLES, required=False, allow_null=True
    )
    swap_with = serializers.UUIDField(required=False, help_text="Another student.")
    removed = serializers.BooleanField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise serializers.ValidationError(_("Give one of table, swap_with and removed."))
        return attrs


class JoinSerializer(Shape):
    next_game = serializers.BooleanField(
        required=False,
        help_text="False stays with a finished game. By default, the next one starts.",
    )


class OpenSessionSerializer(Shape):
    session = serializers.UUIDField(allow_null=True)
    stage = serializers.ChoiceField(get_args(Stage), allow_null=True)
    has_started = serializers.BooleanField(help_text="A session can be paused before its start.")
    holds_everyone = serializers.BooleanField(help_text="True for a pause's first 15 minutes.")


class SessionReportSerializer(Derived):
    of: Any = SessionReport
    also = ("milestone", "next_milestone")
    id = serializers.UUIDField(source="session.id")
    mode = serializers.ChoiceField(list(SESSION_MODES), source="session.mode")
    stage = serializers.ChoiceField(get_args(Stage), source="session.stage")
    has_started = serializers.BooleanField(source="session.has_started")


class PlaceSerializer(SessionReportSerializer):
    of = Place
    game = AnyGameField(allow_null=True, help_text="Null until the student is seated.")


class StudentNowSerializer(Derived):
    of = StudentNow
    hide = ("last_round_at",)


class SessionPlayerSerializer(Derived):
    of = summary.Player
    also = tuple(
        f"accuracy.{name}"
        for name in (
            "id",
            "name",
            "rounds",
            "solved",
            "operations",
            "questions",
            "recalled",
            "level",
            "skill",
        )
    )


class AbsentSerializer(NamedSerializer):
    pass  # The published schema has it under this name.


class MissedFactSerializer(Derived):
    of = summary.MissedFact
    question = serializers.CharField()
    also = ("question.op",)


class SharedMistakeSerializer(Derived):
    of = summary.SharedMistake
    kind = serializers.ChoiceField(list(mistakes.NAMES))
    also = ("practice",)


class SummarySerializer(SessionReportSerializer):
    of = summary.Summary
    absent = AbsentSerializer(many=True)


def own_session(request: Request, id: UUID) -> Session:
    cover = cover_of(request)
    own = cover_access.sessions_of(cover) if cover else access.sessions_in(classes_open_to(request))
    session = get_object_or_404(own.select_related("classroom"), id=id)
    expect_its_students(request, session.classroom_id)
    return session


class Sessions(OpenToCover):
    @extend_schema(parameters=[SessionFilterSerializer], responses=SessionSerializer(many=True))
    @lead_may_read
    def get(self, request: Request) -> Response:
        """Your classes' sessions, newest first."""
        wanted = valid(SessionFilterSerializer, request.query_params)
        cover = cover_of(request)
        if cover and wanted.get("classroom") in (None, cover.classroom_id):
            own = cover_access.sessions_of(cover)
        else:
            own = access.sessions_in(classes_listed(request, wanted.get("classroom")))
        return self.paged(SessionSerializer, self.page_of(own))

    @extend_schema(
        parameters=[REPEAT_KEY], request=NewSessionSerializer, responses={201: SessionSerializer}
    )
    def post(self, request: Request) -> Response:
        """Open a session for students to join. It ends any other that the class has open."""
        fields = valid(NewSessionSerializer, request.data)
        classroom = own_class(request, fields.pop("classroom"))
        made = make_once(request, lambda: sessions.open_session(classroom, **fields).id)
        return Response(SessionSerializer(own_session(request, made)).data, 201)


class OneSession(OpenToCover):
    serializer_class = SessionSerializer

    @lead_may_read
    def get(self, request: Request, id: UUID) -> Response:
        """One session."""
        return Response(SessionSerializer(own_session(request, id)).data)


class Command(OpenToCover):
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
    """Eyes on me: freeze every screen and clock, before the start or after it."""

    act = staticmethod(sessions.pause)


class Resume(Command):
    """Carry on after a pause."""

    act = staticmethod(sessions.resume)


class End(Command):
    """End the session. Answers already handed in are counted."""

    act = staticmethod(sessions.end)


class Console(OpenToCover):
    serializer_class = serializer_for(console.Console)

    def get(self, request: Request, id: UUID) -> Response:
        """Each student and table, as they stand now."""
        return _console(request, own_session(request, id))


class Placement(OpenToCover):
    @extend_schema(request=PlacementSerializer, responses=serializer_for(console.Console))
    def patch(self, request: Request, id: UUID, student: UUID) -> Response:
        """Move, swap, remove or readmit a student. Before the start, this chooses their table."""
        session = own_session(request, id)
        enrolled = Student.objects.filter(enrolments__classroom=session.classroom_id)
        who = get_object_or_404(enrolled, id=student)
        change = valid(PlacementSerializer, request.data)
        if "table" in change:
            seating_plan.move(session, who, change["table"])
        elif "swap_with" in change:
            seating_plan.swap(session, who, get_object_or_404(enrolled, id=change["swap_with"]))
        else:
            sessions.set_removed(session, who, change["removed"])
        return _console(request, session)


class Projector(OpenToCover):
    serializer_class = serializer_for(projector.Projection)

    def get(self, request: Request, id: UUID) -> Response:
        """What the whole room may see."""
        return Response(as_json(projector.of_session(own_session(request, id))))


class Summary(View):
    serializer_class = SummarySerializer

    @lead_may_read
    def get(self, request: Request, id: UUID) -> Response:
        """Who took part, who was absent, and what to reteach."""
        return Response(shown(SummarySerializer, summary.of_session(own_session(request, id))))


def _console(request: Request, session: Session) -> Response:
    if session.ended_at and cover_of(request):
        return Response(as_json(console.without_students(session)))
    return Response(as_json(console.of_session(session, timezone.now())))


class OpenSession(View):
    permission_classes = [IsStudent]
    serializer_class = OpenSessionSerializer

    def get(self, request: Request) -> Response:
        """The session that the student's class has open, if any."""
        session = access.open_session_of(student_of(request))
        if session is None:
            return Response(
                {"session": None, "stage": None, "has_started": False, "holds_everyone": False}
            )
        told = ("stage", "has_started", "holds_everyone")
        return Response({"session": session.id, **{name: getattr(session, name) for name in told}})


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
