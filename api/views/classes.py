from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import teacher_of
from api.serializers.base import valid
from api.serializers.classes import (
    ClassChangeSerializer,
    ClassFilterSerializer,
    ClassSerializer,
    StudentSerializer,
)
from api.views.base import View
from classroom import access
from classroom.accounts import sign_in_limits
from classroom.models import Classroom, Enrolment
from classroom.services import erasing, roster, years


def own_class(request: Request, id: UUID) -> Classroom:
    classroom = get_object_or_404(access.classes_of(teacher_of(request)), id=id)
    sign_in_limits.expect(request, classroom.id)
    return classroom


def own_student(request: Request, id: UUID, student: UUID) -> Enrolment:
    return get_object_or_404(access.enrolments_in(own_class(request, id)), student=student)


class Classes(View):
    @extend_schema(parameters=[ClassFilterSerializer], responses=ClassSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your classes."""
        own = access.classes_of(teacher_of(request))
        archived = valid(ClassFilterSerializer, request.query_params).get("archived")
        if archived is not None:
            own = own.filter(archived_at__isnull=not archived)
        return self.paged(ClassSerializer, self.page_of(own))

    @extend_schema(request=ClassSerializer, responses={201: ClassSerializer})
    def post(self, request: Request) -> Response:
        """Create a class."""
        classroom = roster.create_class(teacher_of(request), **valid(ClassSerializer, request.data))
        return Response(ClassSerializer(classroom).data, 201)


class OneClass(View):
    serializer_class = ClassSerializer

    def get(self, request: Request, id: UUID) -> Response:
        """One class."""
        return Response(ClassSerializer(own_class(request, id)).data)

    @extend_schema(request=ClassChangeSerializer, responses=ClassSerializer)
    def patch(self, request: Request, id: UUID) -> Response:
        """Change or archive a class. A new `level` moves each student not given their own."""
        classroom = own_class(request, id)
        fields = valid(ClassChangeSerializer, request.data, partial=True)
        archived = fields.pop("archived", None)
        roster.change_class(classroom, **fields)
        if archived is not None:
            years.archive(classroom, archived)
        return Response(ClassSerializer(classroom).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Erase a class for good, with the students who are in no other."""
        erasing.erase_class(own_class(request, id))
        return Response(status=204)


class NewCode(View):
    @extend_schema(request=None, responses=ClassSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """Give a class a new code. Its printed cards stop working."""
        classroom = own_class(request, id)
        roster.renew_code(classroom)
        return Response(ClassSerializer(classroom).data)


class Students(View):
    @extend_schema(responses=StudentSerializer(many=True))
    def get(self, request: Request, id: UUID) -> Response:
        """The students of a class, in order of joining."""
        page = self.page_of(access.enrolments_in(own_class(request, id)))
        return self.paged(StudentSerializer, [enrolment.student for enrolment in page])

    @extend_schema(request=StudentSerializer, responses={201: StudentSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """Add a student. They get the class's running assignments."""
        classroom, fields = own_class(request, id), valid(StudentSerializer, request.data)
        [enrolment] = roster.add_students(classroom, [fields.pop("name")], **fields)
        return Response(StudentSerializer(enrolment.student).data, 201)


class OneStudent(View):
    serializer_class = StudentSerializer

    def get(self, request: Request, id: UUID, student: UUID) -> Response:
        """One student."""
        return Response(StudentSerializer(own_student(request, id, student).student).data)

    def patch(self, request: Request, id: UUID, student: UUID) -> Response:
        """Change a student."""
        enrolment = own_student(request, id, student)
        roster.change_student(enrolment, **valid(StudentSerializer, request.data, partial=True))
        return Response(StudentSerializer(enrolment.student).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: UUID, student: UUID) -> Response:
        """Remove a student and all that they did in this class. With no other, they are erased."""
        erasing.remove_student(own_student(request, id, student))
        return Response(status=204)


class ResetPin(View):
    @extend_schema(request=None, responses=StudentSerializer)
    def post(self, request: Request, id: UUID, student: UUID) -> Response:
        """Give a student a new PIN and card, and sign them out everywhere."""
        enrolment = own_student(request, id, student)
        roster.reset_pin(enrolment.student)
        return Response(StudentSerializer(enrolment.student).data)
