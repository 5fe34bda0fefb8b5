from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import IsStudent, student_of, teacher_of
from api.serializers.assignments import (
    AssignmentFilterSerializer,
    AssignmentSerializer,
    NewAssignmentSerializer,
    OwnWorkSerializer,
    StudentWorkSerializer,
)
from api.serializers.base import valid
from api.views.base import View
from api.views.classes import own_class
from classroom import access
from classroom.models import Assignment
from classroom.reports import completion
from classroom.services import assignments


def own_assignment(request: Request, id: UUID) -> Assignment:
    own = access.assignments_of(teacher_of(request))
    return get_object_or_404(completion.with_counts(own), id=id)


class Assignments(View):
    @extend_schema(
        parameters=[AssignmentFilterSerializer], responses=AssignmentSerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        """Your classes' assignments, newest first."""
        wanted = valid(AssignmentFilterSerializer, request.query_params)
        own = access.assignments_of(teacher_of(request))
        if "classroom" in wanted:
            own = own.filter(classroom=own_class(request, wanted["classroom"]))
        if wanted.get("archived") is not None:
            own = own.filter(archived_at__isnull=not wanted["archived"])
        return self.paged(AssignmentSerializer, self.page_of(completion.with_counts(own)))

    @extend_schema(request=NewAssignmentSerializer, responses={201: AssignmentSerializer})
    def post(self, request: Request) -> Response:
        """Assign a drill."""
        fields = valid(NewAssignmentSerializer, request.data)
        assignment = assignments.assign(own_class(request, fields.pop("classroom")), **fields)
        return Response(AssignmentSerializer(own_assignment(request, assignment.id)).data, 201)


class OneAssignment(View):
    serializer_class = AssignmentSerializer

    def get(self, request: Request, id: UUID) -> Response:
        """One assignment."""
        return Response(AssignmentSerializer(own_assignment(request, id)).data)


class AssignmentStudents(View):
    @extend_schema(responses=StudentWorkSerializer(many=True))
    def get(self, request: Request, id: UUID) -> Response:
        """How far each student is through an assignment."""
        progress = completion.of_assignment(own_assignment(request, id))
        return self.paged(StudentWorkSerializer, self.page_of(progress))


class OwnWork(View):
    permission_classes = [IsStudent]

    @extend_schema(responses=OwnWorkSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The student's own assignments, the most pressing first."""
        work = completion.most_pressing_first(access.work_of(student_of(request)))
        return self.paged(OwnWorkSerializer, completion.of_work(self.page_of(work)))
