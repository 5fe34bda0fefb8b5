from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from activities.calculae import replay as rounds
from activities.calculation import replay as turns
from api.serializers.replays import PlayedSerializer, ReplaySerializer
from api.serializers.scope import ScopeSerializer
from api.views.base import View
from api.views.classes import own_student
from api.views.scope import scope_of
from classroom.reports.replays import listing
from classroom.reports.scope import Scope


class PlayedGames(View):
    @extend_schema(parameters=[ScopeSerializer], responses=PlayedSerializer(many=True))
    def get(self, request: Request, id: UUID, student: UUID) -> Response:
        """A student's games, latest first."""
        seats = self.page_of(listing.latest_first(scope_of(request, id, student)))
        return self.paged(PlayedSerializer, listing.described(seats))


class Replay(View):
    serializer_class = ReplaySerializer

    def get(self, request: Request, id: UUID, student: UUID, game: UUID) -> Response:
        """One of those games, move by move."""
        own = listing.latest_first(Scope.of(own_student(request, id, student)))
        seat = get_object_or_404(own, game=game)
        [played] = listing.described([seat])
        replay = {
            "played": played,
            "rounds": [] if played.puzzle else rounds.of_seat(seat),
            "turns": turns.of_seat(seat) if played.puzzle else [],
        }
        return Response(ReplaySerializer(replay).data)
