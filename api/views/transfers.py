"""Students go on to other classes, and their data is handed over or erased."""

from io import BytesIO
from uuid import UUID

import msgspec
from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import teacher_of
from api.serializers.base import valid
from api.serializers.classes import (
    ClassSerializer,
    NextYearSerializer,
    OtherClassSerializer,
    StudentSerializer,
)
from api.views.base import FileView, View
from api.views.classes import own_class, own_student
from classroom import access
from classroom.models import Classroom
from classroom.reports import dossier
from classroom.services import enrolling, erasing, years
from classroom.thread_pools import Pool, runs_in


def _other_class(request: Request) -> Classroom:
    return own_class(request, valid(OtherClassSerializer, request.data)["classroom"])


class CarryForward(View):
    @extend_schema(request=NextYearSerializer, responses={201: ClassSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """Archive a class, and start a new one with its students, teachers and code."""
        old, fields = own_class(request, id), valid(NextYearSerializer, request.data)
        new = years.carry_forward(old, teacher_of(request), **fields)
        return Response(ClassSerializer(new).data, 201)


class Enrol(View):
    @extend_schema(request=OtherClassSerializer, responses=StudentSerializer)
    def post(self, request: Request, id: UUID, student: UUID) -> Response:
        """Put a student in another of your classes as well."""
        child = own_student(request, id, student).student
        enrolling.enrol(_other_class(request), [child])
        return Response(StudentSerializer(child).data)


class Move(View):
    @extend_schema(request=OtherClassSerializer, responses=StudentSerializer)
    def post(self, request: Request, id: UUID, student: UUID) -> Response:
        """Move a student, with their answers, to another of your classes."""
        moved = enrolling.move(own_student(request, id, student), _other_class(request))
        return Response(StudentSerializer(moved.student).data)


class Erase(View):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, id: UUID, student: UUID) -> Response:
        """Erase a student for good, from every class. You must teach them all."""
        erasing.erase_student(own_student(request, id, student).student, teacher_of(request))
        return Response(status=204)


@runs_in(Pool.FILES)
class Dossier(FileView):
    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, id: UUID, student: UUID) -> FileResponse:
        """All that is held on a student, in the classes that you teach."""
        child = own_student(request, id, student).student
        held = dossier.of_student(child, access.classes_of(teacher_of(request)))
        file = BytesIO(msgspec.json.format(msgspec.json.encode(held), indent=1))
        return FileResponse(file, as_attachment=True, filename=f"student-{child.id}.json")
