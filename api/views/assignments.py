"""Assignments, and each student's work on them."""

from typing import Any
from uuid import UUID

from django.db.models import Q
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.fields import DeadlineField, ShortListField, StartField
from api.permissions import IsStudent, classes_open_to, student_of
from api.repeats import REPEAT_KEY, act_once, make_once, make_several_once
from api.serializers import Derived, Shape, WithSettingsSerializer, valid
from api.views.base import View
from api.views.classes import classes_listed, own_class
from classroom import access
from classroom.access import lead_may_read
from classroom.models import Assignment
from classroom.models.classes import MAX_CLASS_SIZE
from classroom.reports import completion
from classroom.reports.completion import Progress
from classroom.services import assignments, timetable
from classroom.services.deadlines import MOST_DAYS


class _TimetabledSerializer(WithSettingsSerializer[Assignment]):
    opens_at = StartField(required=False, allow_null=True)
    due_at = DeadlineField(required=False, allow_null=True)
    repeat_weekly = serializers.BooleanField(required=False)
    repeat_until = serializers.DateField(
        required=False, allow_null=True, help_text="No week starts after this day."
    )

    class Meta:
        model = Assignment
        fields = ["opens_at", "due_at", "repeat_weekly", "repeat_until", "title", "game", "rounds"]


class NewAssignmentSerializer(_TimetabledSerializer):
    classroom = serializers.UUIDField()
    students = ShortListField(
        child=serializers.UUIDField(),
        max_length=MAX_CLASS_SIZE,
        required=False,
        allow_null=True,
        help_text="Default: the whole class, with anyone who joins before it is due.",
    )
    group = serializers.UUIDField(
        required=False, allow_null=True, help_text="In place of `students`."
    )

    class Meta(_TimetabledSerializer.Meta):
        fields = ["classroom", "students", "group", *_TimetabledSerializer.Meta.fields]


class NewAssignmentsSerializer(_TimetabledSerializer):
    classrooms = ShortListField(
        child=serializers.UUIDField(), min_length=1, max_length=timetable.MAX_CLASSES
    )

    class Meta(_TimetabledSerializer.Meta):
        fields = ["classrooms", *_TimetabledSerializer.Meta.fields]

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """Ignoring these would send work that was meant for a few to everyone."""
        if self.initial_data.get("students") is not None or self.initial_data.get("group"):
            raise serializers.ValidationError(_("Several classes can only be assigned whole."))
        return attrs


class _DueChangeSerializer(Shape):
    due_at = DeadlineField(required=False, allow_null=True)
    extend_days = serializers.IntegerField(
        min_value=1, max_value=MOST_DAYS, required=False, help_text="To the same time of day."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "due_at" in attrs and "extend_days" in attrs:
            raise serializers.ValidationError(_("Give either due_at or extend_days."))
        return attrs


class AssignmentChangeSerializer(_DueChangeSerializer, WithSettingsSerializer[Assignment]):
    archived = serializers.BooleanField(required=False)
    opens_at = StartField(required=False, allow_null=True)

    class Meta:
        model = Assignment
        fields = ["title", "opens_at", "due_at", "extend_days", "archived", "rounds"]


class WorkChangeSerializer(_DueChangeSerializer):
    excused = serializers.BooleanField(required=False)


class AssignmentSerializer(WithSettingsSerializer[Assignment]):
    is_answer = True
    title = serializers.CharField(source="__str__")
    assigned = serializers.IntegerField(help_text="How many students have it and are not excused.")
    started = serializers.IntegerField()
    finished = serializers.IntegerField()

    class Meta:
        model = Assignment
        fields = [
            "id",
            "classroom",
            "title",
            "game",
            "rounds",
            "whole_class",
            "group",
            "weekly_repeat",
            "opens_at",
            "due_at",
            "created_at",
            "archived_at",
            "assigned",
            "started",
            "finished",
        ]


class SeveralAssignmentsSerializer(Shape):
    assignments = AssignmentSerializer(many=True, help_text="In the order of `classrooms`.")


class AssignmentFilterSerializer(Shape):
    classroom = serializers.UUIDField(required=False)
    archived = serializers.BooleanField(required=False, allow_null=True)
    scheduled = serializers.BooleanField(
        required=False, allow_null=True, help_text="Whether it has yet to open."
    )


class _ProgressSerializer(Derived):
    of = Progress
    also = ("is_guessed",)
    due_at = serializers.DateTimeField(source="work.due_at", allow_null=True)
    has_own_due = serializers.BooleanField(source="work.has_own_due")
    has_moved = serializers.BooleanField(
        source="work.has_moved", help_text="The student moved to another class after starting it."
    )
    finished_at = serializers.DateTimeField(source="work.finished_at", allow_null=True)
    score = serializers.IntegerField(
        source="work.score", allow_null=True, help_text="What was solved with no help, once done."
    )
    out_of = serializers.IntegerField(source="work.out_of", allow_null=True)


class StudentWorkSerializer(_ProgressSerializer):
    id = serializers.UUIDField(source="work.student_id")
    name = serializers.CharField(source="work.student.name")
    label_at_move = serializers.CharField(
        source="work.label_at_move", help_text="If they have moved, how the class knew them."
    )


class OwnWorkSerializer(_ProgressSerializer):
    assignment = serializers.UUIDField(source="work.assignment_id")
    title = serializers.CharField(source="work.assignment")
    game = serializers.CharField(source="work.assignment.game")
    rounds_set = serializers.IntegerField(source="work.assignment.rounds")


def own_assignment(request: Request, id: UUID) -> Assignment:
    own = access.assignments_in(classes_open_to(request))
    return get_object_or_404(completion.with_counts(own), id=id)


class Assignments(View):
    @extend_schema(
        parameters=[AssignmentFilterSerializer], responses=AssignmentSerializer(many=True)
    )
    @lead_may_read
    def get(self, request: Request) -> Response:
        """Your classes' assignments, the latest to start first."""
        wanted = valid(AssignmentFilterSerializer, request.query_params)
        own = access.assignments_in(classes_listed(request, wanted.get("classroom")))
        if wanted.get("archived") is not None:
            own = own.filter(archived_at__isnull=not wanted["archived"])
        if wanted.get("scheduled") is not None:
            is_scheduled = Q(opens_at__gt=timezone.now())
            own = own.filter(is_scheduled if wanted["scheduled"] else ~is_scheduled)
        page = own.filter(id__in=self.page_of(own.values_list("id", flat=True)))
        return self.paged(AssignmentSerializer, list(completion.with_counts(page)))

    @extend_schema(
        parameters=[REPEAT_KEY],
        request=NewAssignmentSerializer,
        responses={201: AssignmentSerializer},
    )
    def post(self, request: Request) -> Response:
        """Assign a drill."""
        fields = valid(NewAssignmentSerializer, request.data)
        classroom = own_class(request, fields.pop("classroom"))
        made = make_once(request, lambda: timetable.assign([classroom], **fields)[0].id)
        return Response(AssignmentSerializer(own_assignment(request, made)).data, 201)


class SeveralAssignments(View):
    @extend_schema(
        parameters=[REPEAT_KEY],
        request=NewAssignmentsSerializer,
        responses={201: SeveralAssignmentsSerializer},
    )
    def post(self, request: Request) -> Response:
        """Assign a drill to several whole classes: all of them or none, each in its own zone."""
        fields = valid(NewAssignmentsSerializer, request.data)
        classes = [own_class(request, id) for id in fields.pop("classrooms")]
        ids = make_several_once(
            request, lambda: [each.id for each in timetable.assign(classes, **fields)]
        )
        made = {"assignments": [own_assignment(request, id) for id in ids]}
        return Response(SeveralAssignmentsSerializer(made).data, 201)


class OneAssignment(View):
    serializer_class = AssignmentSerializer

    @lead_may_read
    def get(self, request: Request, id: UUID) -> Response:
        """One assignment."""
        return Response(AssignmentSerializer(own_assignment(request, id)).data)

    @extend_schema(
        parameters=[REPEAT_KEY], request=AssignmentChangeSerializer, responses=AssignmentSerializer
    )
    def patch(self, request: Request, id: UUID) -> Response:
        """Edit, extend or archive it. How it is played is fixed once someone has started."""
        assignment = own_assignment(request, id)
        changes = valid(AssignmentChangeSerializer, request.data, partial=True)
        act_once(request, lambda: assignments.change(assignment, **changes))
        return Response(AssignmentSerializer(own_assignment(request, id)).data)


class Repeat(View):
    @extend_schema(parameters=[REPEAT_KEY], request=None, responses={201: AssignmentSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """Assign it again to the same students, with as many days to do it."""
        assignment = own_assignment(request, id)
        made = make_once(request, lambda: assignments.repeat(assignment).id)
        return Response(AssignmentSerializer(own_assignment(request, made)).data, 201)


class OneWork(View):
    @extend_schema(
        parameters=[REPEAT_KEY], request=WorkChangeSerializer, responses=StudentWorkSerializer
    )
    def patch(self, request: Request, id: UUID, student: UUID) -> Response:
        """Excuse one student, or give them their own due time."""
        work = get_object_or_404(own_assignment(request, id).work, student=student)
        changes = valid(WorkChangeSerializer, request.data)
        act_once(request, lambda: assignments.change_work(work, **changes))
        work.refresh_from_db()
        return Response(StudentWorkSerializer(completion.of_work([work])[0]).data)


class AssignmentStudents(View):
    @extend_schema(responses=StudentWorkSerializer(many=True))
    @lead_may_read
    def get(self, request: Request, id: UUID) -> Response:
        """How far each student is through an assignment."""
        progress = completion.of_assignment(own_assignment(request, id))
        return self.paged(StudentWorkSerializer, self.page_of(progress))


class OwnWork(View):
    permission_classes = [IsStudent]

    @extend_schema(responses=OwnWorkSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The student's own assignments, the most pressing first."""
        work = completion.most_pressing_first(access.record_of(student_of(request)))
        return self.paged(OwnWorkSerializer, completion.of_work(self.page_of(work)))
