from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import teacher_of
from api.serializers.base import valid
from api.serializers.classes import ClassSerializer, StudentSerializer
from api.views.base import View
from classroom import access
from classroom.models import Classroom, Enrolment
from classroom.services import roster


def own_class(request: Request, id: UUID) -> Classroom:
    return get_object_or_404(access.classes_of(teacher_of(request)), id=id)


def own_student(request: Request, id: UUID, student: UUID) -> Enrolment:
    return get_object_or_404(access.enrolments_in(own_class(request, id)), student=student)


class Classes(View):
    @extend_schema(responses=ClassSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your classes."""
        return self.paged(ClassSerializer, self.page_of(access.classes_of(teacher_of(request))))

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

    def patch(self, request: Request, id: UUID) -> Response:
        """Change a class. A new `level` moves each student who was not given their own."""
        classroom = own_class(request, id)
        roster.change_class(classroom, **valid(ClassSerializer, request.data, partial=True))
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


class ResetPin(View):
    @extend_schema(request=None, responses=StudentSerializer)
    def post(self, request: Request, id: UUID, student: UUID) -> Response:
        """Give a student a new PIN and card, and sign them out everywhere."""
        enrolment = own_student(request, id, student)
        roster.reset_pin(enrolment.student)
        return Response(StudentSerializer(enrolment.student).data)
