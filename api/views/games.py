from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import IsPlayer, IsStudent, player_of, student_of
from api.serializers.base import shown, valid
from api.serializers.games import (
    ClosedRoundSerializer,
    GameSerializer,
    NewGameSerializer,
    ReplySerializer,
)
from api.serializers.moves import ANY_MOVE, read_key, read_move
from api.views.base import View
from classroom import access
from classroom.models import Seat
from classroom.reports import sights
from classroom.services import play, solitaire
from classroom.services.sessions import presence
from classroom.services.tables import with_robots

_KEY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    required=True,
    description="Any string of up to 128 characters. A repeat gets the same answer again.",
)


def own_seat(request: Request, id: UUID) -> Seat:
    seat = access.seat_of(player_of(request), id)
    presence.note(seat.session_id, seat.student_id)
    return seat


def _game(seat: Seat) -> Response:
    return Response(shown(GameSerializer, sights.look(seat)))


class PlayAssignment(View):
    permission_classes = [IsStudent]

    @extend_schema(request=None, responses=GameSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """The student's game for an assignment, started or resumed."""
        work = get_object_or_404(access.work_of(student_of(request)), assignment=id)
        return _game(solitaire.start_drill(work))


class Games(View):
    permission_classes = [IsStudent]

    @extend_schema(request=NewGameSerializer, responses=GameSerializer)
    def post(self, request: Request) -> Response:
        """A free game of Classic solitaire, or at a table with robots, started or resumed."""
        is_classic = valid(NewGameSerializer, request.data)["mode"] == Seat.Mode.CLASSIC
        start = solitaire.start_classic if is_classic else with_robots.start
        return _game(start(student_of(request)))


class OneGame(View):
    permission_classes = [IsPlayer]
    serializer_class = GameSerializer

    def get(self, request: Request, id: UUID) -> Response:
        """The player's view of a game."""
        return _game(own_seat(request, id))


class Review(View):
    permission_classes = [IsPlayer]

    @extend_schema(responses=ClosedRoundSerializer(many=True))
    def get(self, request: Request, id: UUID) -> Response:
        """Each round that is over, with the player's first try and a way that works."""
        return self.paged(ClosedRoundSerializer, self.page_of(sights.review(own_seat(request, id))))


class Moves(View):
    permission_classes = [IsPlayer]

    @extend_schema(parameters=[_KEY], request=ANY_MOVE, responses=ReplySerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """Make a move. It is saved before it is answered.

        A refused move is a 400 with the reason. A move for a round that is over, or a key reused
        for another move, is a 409.
        """
        seat = own_seat(request, id)
        key = read_key(request.headers.get("Idempotency-Key", ""))
        return Response(shown(ReplySerializer, play.make_move(seat, read_move(request.data), key)))
