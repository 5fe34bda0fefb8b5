from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import IsStudent, student_of
from api.serializers.derived import as_json, serializer_for
from api.serializers.scope import ScopeSerializer
from api.views.base import View
from api.views.scope import scope_of
from classroom.reports import accuracy, facts, overview, progress, trends
from classroom.reports.scope import Scope


class Overview(View):
    @extend_schema(parameters=[ScopeSerializer], responses=serializer_for(overview.Overview))
    def get(self, request: Request, id: UUID) -> Response:
        """Groups to reteach, levels, who has stopped playing, and the figures behind them."""
        return Response(as_json(overview.within(scope_of(request, id))))


class ClassAccuracy(View):
    @extend_schema(parameters=[ScopeSerializer], responses=serializer_for(accuracy.ClassAccuracy))
    def get(self, request: Request, id: UUID) -> Response:
        """Accuracy for each student and operation."""
        return Response(as_json(accuracy.within(scope_of(request, id))))


class ClassFacts(View):
    @extend_schema(parameters=[ScopeSerializer], responses=serializer_for(facts.HeatMaps))
    def get(self, request: Request, id: UUID) -> Response:
        """Accuracy for each number fact and times table."""
        return Response(as_json(facts.within(scope_of(request, id))))


class ClassTrends(View):
    @extend_schema(parameters=[ScopeSerializer], responses=serializer_for(trends.Trends))
    def get(self, request: Request, id: UUID) -> Response:
        """Play, accuracy and predicted success, week by week."""
        return Response(as_json(trends.within(scope_of(request, id))))


class StudentProgress(View):
    @extend_schema(parameters=[ScopeSerializer], responses=serializer_for(progress.StudentDetail))
    def get(self, request: Request, id: UUID, student: UUID) -> Response:
        """One student's progress."""
        report = progress.in_detail(scope_of(request, id, student))
        return Response(as_json(report))


class OwnProgress(View):
    permission_classes = [IsStudent]
    serializer_class = serializer_for(progress.StudentProgress)

    def get(self, request: Request) -> Response:
        """The student's own progress."""
        report = progress.of_student(Scope.of(student_of(request)))
        return Response(as_json(report))
