"""A class's students: their details, their other classes, and handing over or erasing them."""

from io import BytesIO
from typing import Any
from uuid import UUID

import msgspec
from django.core.exceptions import ValidationError
from django.http import FileResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import IsStudent, student_of, teacher_of
from api.repeats import REPEAT_KEY, act_once, make_once
from api.serializers import Shape, valid
from api.views.base import FileView, View
from api.views.classes import own_class
from classroom import access
from classroom.accounts import audit, credentials
from classroom.models import Classroom, Enrolment, Student
from classroom.models.access_settings import ACCESS_SETTINGS, validate_access
from classroom.models.accounts import child_language_choices
from classroom.reports import dossier
from classroom.reports.imports import NOT_FOR_REAL_STUDENTS
from classroom.services import enrolling, erasing, own_settings, roster
from classroom.thread_pools import Pool, runs_in


class AccessSerializer(Shape):
    """A child's own settings. One that a change leaves out stays as it is."""

    def get_fields(self) -> dict[str, "serializers.Field[Any, Any, Any, Any]"]:
        return {name: serializers.BooleanField(required=False) for name in ACCESS_SETTINGS}

    def to_internal_value(self, data: Any) -> Any:
        changes = super().to_internal_value(data)
        validate_access(list(data))  # Otherwise a misspelt name would look as if it had been saved.
        return changes

    def to_representation(self, instance: list[str]) -> dict[str, bool]:
        return {name: name in instance for name in ACCESS_SETTINGS}


class OwnLanguageField(serializers.ChoiceField):
    """Null follows the class, and is stored as blank."""

    def validate_empty_values(self, data: Any) -> tuple[bool, Any]:
        return (True, "") if data is None else super().validate_empty_values(data)

    def get_attribute(self, instance: Student) -> str | None:
        return instance.language or None


class StudentSerializer(serializers.ModelSerializer[Student]):
    pin = serializers.SerializerMethodField()
    animal = serializers.CharField(
        read_only=True, help_text="Theirs in this class, such as `lion`, or `lion-2` with a mark."
    )
    language = OwnLanguageField(
        child_language_choices(),
        required=False,
        allow_null=True,
        help_text="Null follows the class.",
    )
    access = AccessSerializer(required=False)

    class Meta:
        model = Student
        fields = ["id", "name", "level", "floor", "ceiling", "gentle", "pin", "school_id"]
        fields += ["language", "access", "animal"]
        extra_kwargs = {
            "level": {
                "required": False,
                "help_text": "Their level now. Setting it restarts them there.",
            }
        }

    def get_pin(self, student: Student) -> str:
        return credentials.pin_of(student)


class OtherClassSerializer(Shape):
    classroom = serializers.UUIDField()


class VoiceSerializer(Shape):
    language = serializers.ChoiceField(child_language_choices())
    has_voice = serializers.BooleanField()


def own_student(request: Request, id: UUID, student: UUID) -> Enrolment:
    return get_object_or_404(access.enrolments_in(own_class(request, id)), student=student)


def _in_class(enrolment: Enrolment) -> Student:
    """For `StudentSerializer`. A student's animal belongs to their place in one class."""
    enrolment.student.animal = enrolment.animal  # type: ignore[attr-defined]
    return enrolment.student


def _other_class(request: Request) -> Classroom:
    return own_class(request, valid(OtherClassSerializer, request.data)["classroom"])


class Students(View):
    @extend_schema(responses=StudentSerializer(many=True))
    def get(self, request: Request, id: UUID) -> Response:
        """The students of a class, in order of joining."""
        page = self.page_of(access.enrolments_in(own_class(request, id)))
        return self.paged(StudentSerializer, [_in_class(enrolment) for enrolment in page])

    @extend_schema(
        parameters=[REPEAT_KEY], request=StudentSerializer, responses={201: StudentSerializer}
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Add a student. They get the class's running assignments."""
        classroom, fields = own_class(request, id), valid(StudentSerializer, request.data)
        if not access.takes_students_from(teacher_of(request), classroom):
            raise ValidationError(_(NOT_FOR_REAL_STUDENTS))
        names = [fields.pop("name")]
        made = make_once(
            request, lambda: roster.add_students(classroom, names, **fields)[0].student_id
        )
        return Response(StudentSerializer(_in_class(own_student(request, id, made))).data, 201)


class OneStudent(View):
    serializer_class = StudentSerializer

    def get(self, request: Request, id: UUID, student: UUID) -> Response:
        """One student."""
        return Response(StudentSerializer(_in_class(own_student(request, id, student))).data)

    def patch(self, request: Request, id: UUID, student: UUID) -> Response:
        """Change a student."""
        enrolment = own_student(request, id, student)
        roster.change_student(enrolment, **valid(StudentSerializer, request.data, partial=True))
        return Response(StudentSerializer(_in_class(enrolment)).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: UUID, student: UUID) -> Response:
        """Remove a student and all that they did in this class. With no other, they are erased."""
        erasing.remove_student(own_student(request, id, student), by=teacher_of(request))
        return Response(status=204)


class ResetPin(View):
    @extend_schema(parameters=[REPEAT_KEY], request=None, responses=StudentSerializer)
    def post(self, request: Request, id: UUID, student: UUID) -> Response:
        """Give a student a new PIN and card, and sign them out everywhere."""
        found, teacher = own_student(request, id, student), teacher_of(request)
        act_once(request, lambda: roster.reset_pin(found.student, found.classroom, by=teacher))
        return Response(StudentSerializer(_in_class(own_student(request, id, student))).data)


class Enrol(View):
    @extend_schema(
        parameters=[REPEAT_KEY], request=OtherClassSerializer, responses=StudentSerializer
    )
    def post(self, request: Request, id: UUID, student: UUID) -> Response:
        """Put a student in another of your classes as well."""
        child, to = own_student(request, id, student).student, _other_class(request)
        act_once(request, lambda: enrolling.enrol(to, [child]))
        return Response(StudentSerializer(_in_class(own_student(request, id, student))).data)


class Move(View):
    @extend_schema(
        parameters=[REPEAT_KEY], request=OtherClassSerializer, responses=StudentSerializer
    )
    def post(self, request: Request, id: UUID, student: UUID) -> Response:
        """Move a student, with their answers, to another of your classes."""
        own_class(request, id)  # A repeat finds the student gone from it.
        to = _other_class(request)
        act_once(request, lambda: enrolling.move(own_student(request, id, student), to))
        return Response(StudentSerializer(_in_class(own_student(request, to.id, student))).data)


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
        found, teacher = own_student(request, id, student), teacher_of(request)
        child = found.student
        held = dossier.of_student(child, access.classes_of(teacher))
        file = BytesIO(msgspec.json.format(msgspec.json.encode(held), indent=1))
        audit.record_download("student_data", by=teacher, classroom=found.classroom, student=child)
        return FileResponse(file, as_attachment=True, filename=f"student-{child.id}.json")


class OwnVoice(View):
    permission_classes = [IsStudent]

    @extend_schema(request=VoiceSerializer, responses=VoiceSerializer)
    def post(self, request: Request) -> Response:
        """Say whether this device can read aloud in a language. If not, the teacher is told."""
        given = valid(VoiceSerializer, request.data)
        own_settings.note_voice(student_of(request).student, **given)
        return Response(given)
