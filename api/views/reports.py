from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import IsStudent, student_of
from api.serializers.base import valid
from api.serializers.reports import (
    AccuracyFilterSerializer,
    ClassAccuracySerializer,
    ClassResultsSerializer,
    StudentDetailSerializer,
    StudentProgressSerializer,
)
from api.views.base import View
from api.views.classes import own_class, own_student
from classroom.models import Assignment, Classroom, Session
from classroom.reports import accuracy, progress
from classroom.reports.puzzles import results


def scope_of(request: Request, id: UUID) -> tuple[Classroom, Assignment | None, Session | None]:
    classroom = own_class(request, id)
    wanted = valid(AccuracyFilterSerializer, request.query_params)
    assignment = session = None
    if "assignment" in wanted:
        assignment = get_object_or_404(classroom.assignments, id=wanted["assignment"])
    if "session" in wanted:
        session = get_object_or_404(classroom.sessions, id=wanted["session"])
    return classroom, assignment, session


class ClassAccuracy(View):
    @extend_schema(parameters=[AccuracyFilterSerializer], responses=ClassAccuracySerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Accuracy for each student and operation: in all, or in one assignment or session."""
        report = accuracy.of_class(*scope_of(request, id))
        return Response(ClassAccuracySerializer(report).data)


class ClassPuzzles(View):
    @extend_schema(parameters=[AccuracyFilterSerializer], responses=ClassResultsSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Calculation: each student's wins, cards placed, aids used and counting accuracy."""
        return Response(ClassResultsSerializer(results.of_class(*scope_of(request, id))).data)


class StudentProgress(View):
    serializer_class = StudentDetailSerializer

    def get(self, request: Request, id: UUID, student: UUID) -> Response:
        """One student's progress."""
        report = progress.in_detail(own_student(request, id, student))
        return Response(StudentDetailSerializer(report).data)


class OwnProgress(View):
    permission_classes = [IsStudent]
    serializer_class = StudentProgressSerializer

    def get(self, request: Request) -> Response:
        """The student's own progress."""
        return Response(StudentProgressSerializer(progress.of_student(student_of(request))).data)
