from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.serializers.derived import as_json, serializer_for
from api.serializers.reports import PlayedSerializer
from api.serializers.scope import ScopeSerializer
from api.views.base import View
from api.views.classes import own_student
from api.views.scope import scope_of
from classroom.reports import replays
from classroom.reports.scope import Scope


class PlayedGames(View):
    @extend_schema(parameters=[ScopeSerializer], responses=PlayedSerializer(many=True))
    def get(self, request: Request, id: UUID, student: UUID) -> Response:
        """A student's games, latest first."""
        seats = self.page_of(replays.latest_first(scope_of(request, id, student)))
        return self.paged(PlayedSerializer, replays.described(seats))


class Replay(View):
    serializer_class = serializer_for(replays.Replay)

    def get(self, request: Request, id: UUID, student: UUID, game: UUID) -> Response:
        """One of those games, move by move."""
        own = replays.latest_first(Scope.of(own_student(request, id, student)))
        seat = get_object_or_404(own, game=game)
        return Response(as_json(replays.replay(seat)))
