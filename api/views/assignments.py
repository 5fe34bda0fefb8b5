from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import IsStudent, student_of, teacher_of
from api.serializers.assignments import (
    AssignmentChangeSerializer,
    AssignmentFilterSerializer,
    AssignmentSerializer,
    NewAssignmentSerializer,
    OwnWorkSerializer,
    StudentWorkSerializer,
    WorkChangeSerializer,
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
        page = own.filter(id__in=self.page_of(own.values_list("id", flat=True)))
        return self.paged(AssignmentSerializer, list(completion.with_counts(page)))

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

    @extend_schema(request=AssignmentChangeSerializer, responses=AssignmentSerializer)
    def patch(self, request: Request, id: UUID) -> Response:
        """Edit, extend or archive it. How it is played is fixed once someone has started."""
        assignment = own_assignment(request, id)
        assignments.change(
            assignment, **valid(AssignmentChangeSerializer, request.data, partial=True)
        )
        return Response(AssignmentSerializer(own_assignment(request, id)).data)


class Repeat(View):
    @extend_schema(request=None, responses={201: AssignmentSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """Assign it again to the same students, with as many days to do it."""
        again = assignments.repeat(own_assignment(request, id))
        return Response(AssignmentSerializer(own_assignment(request, again.id)).data, 201)


class OneWork(View):
    @extend_schema(request=WorkChangeSerializer, responses=StudentWorkSerializer)
    def patch(self, request: Request, id: UUID, student: UUID) -> Response:
        """Excuse one student, or give them their own due time."""
        work = get_object_or_404(own_assignment(request, id).work, student=student)
        assignments.change_work(work, **valid(WorkChangeSerializer, request.data))
        return Response(StudentWorkSerializer(completion.of_work([work])[0]).data)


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
