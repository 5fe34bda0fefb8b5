"""A class's teachers, and a teacher's own tokens."""

from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import teacher_of
from api.serializers.base import valid
from api.serializers.teachers import TeacherSerializer, TokenSerializer
from api.views.base import View
from api.views.classes import own_class
from classroom.accounts import colleagues, teachers


class ClassTeachers(View):
    @extend_schema(responses=TeacherSerializer(many=True))
    def get(self, request: Request, id: UUID) -> Response:
        """The teachers of a class."""
        listed = own_class(request, id).teachers.order_by("username")
        return self.paged(TeacherSerializer, self.page_of(listed))

    @extend_schema(request=TeacherSerializer, responses={201: TeacherSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """Add a co-teacher, who can do all that you can in this class."""
        classroom, given = own_class(request, id), valid(TeacherSerializer, request.data)
        added = colleagues.add_co_teacher(classroom, given["username"])
        return Response(TeacherSerializer(added).data, 201)


class OneClassTeacher(View):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: UUID, teacher: UUID) -> Response:
        """Take a teacher off a class, if another is left."""
        classroom = own_class(request, id)
        colleagues.remove_co_teacher(classroom, get_object_or_404(classroom.teachers, id=teacher))
        return Response(status=204)


class Tokens(View):
    @extend_schema(responses=TokenSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your API tokens. A token cannot make another."""
        return self.paged(TokenSerializer, self.page_of(teacher_of(request).api_tokens.all()))


class OneToken(View):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Revoke a token."""
        teachers.revoke(get_object_or_404(teacher_of(request).api_tokens, id=id))
        return Response(status=204)
