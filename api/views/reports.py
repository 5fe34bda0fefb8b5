from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from activities.calculation import results
from api.permissions import IsStudent, student_of
from api.serializers.base import shown
from api.serializers.overview import OverviewSerializer
from api.serializers.reports import (
    ClassAccuracySerializer,
    ClassResultsSerializer,
    HeatMapsSerializer,
    StudentDetailSerializer,
    StudentProgressSerializer,
    TrendsSerializer,
)
from api.serializers.scope import ScopeSerializer
from api.views.base import View
from api.views.scope import scope_of
from classroom.reports import accuracy, facts, overview, progress, trends
from classroom.reports.scope import Scope


class Overview(View):
    @extend_schema(parameters=[ScopeSerializer], responses=OverviewSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Groups to reteach, levels, who has stopped playing, and the figures behind them."""
        return Response(shown(OverviewSerializer, overview.within(scope_of(request, id))))


class ClassAccuracy(View):
    @extend_schema(parameters=[ScopeSerializer], responses=ClassAccuracySerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Accuracy for each student and operation."""
        return Response(shown(ClassAccuracySerializer, accuracy.within(scope_of(request, id))))


class ClassPuzzles(View):
    @extend_schema(parameters=[ScopeSerializer], responses=ClassResultsSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Calculation: each student's wins, cards placed, aids used and counting accuracy."""
        return Response(shown(ClassResultsSerializer, results.within(scope_of(request, id))))


class ClassFacts(View):
    @extend_schema(parameters=[ScopeSerializer], responses=HeatMapsSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Accuracy for each number fact and times table."""
        return Response(shown(HeatMapsSerializer, facts.within(scope_of(request, id))))


class ClassTrends(View):
    @extend_schema(parameters=[ScopeSerializer], responses=TrendsSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Play, accuracy and predicted success, week by week."""
        return Response(shown(TrendsSerializer, trends.within(scope_of(request, id))))


class StudentProgress(View):
    @extend_schema(parameters=[ScopeSerializer], responses=StudentDetailSerializer)
    def get(self, request: Request, id: UUID, student: UUID) -> Response:
        """One student's progress."""
        report = progress.in_detail(scope_of(request, id, student))
        return Response(shown(StudentDetailSerializer, report))


class OwnProgress(View):
    permission_classes = [IsStudent]
    serializer_class = StudentProgressSerializer

    def get(self, request: Request) -> Response:
        """The student's own progress."""
        report = progress.of_student(Scope.of(student_of(request)))
        return Response(shown(StudentProgressSerializer, report))
