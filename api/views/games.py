from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import IsPlayer, IsStudent, player_of, student_of
from api.serializers.base import valid
from api.serializers.derived import as_json
from api.serializers.games import (
    ANY_GAME,
    ANY_MOVE,
    ANY_REPLY,
    NewGameSerializer,
    read_key,
    read_move,
)
from api.views.base import View
from classroom import access
from classroom.activity import BY_SEAT_MODE
from classroom.models import Seat
from classroom.services import clock, play

_KEY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    required=True,
    description="Any string of up to 128 characters. A repeat gets the same answer again.",
)


def own_seat(request: Request, id: UUID, activity: str | None = None) -> Seat:
    seat = access.seat_of(player_of(request), id)
    if activity not in (None, seat.activity.key):
        raise NotFound
    clock.note_presence(seat.session_id, seat.student_id)
    return seat


def _game(seat: Seat) -> Response:
    return Response(as_json(seat.activity.view(seat)))


class PlayAssignment(View):
    permission_classes = [IsStudent]

    @extend_schema(request=None, responses=ANY_GAME)
    def post(self, request: Request, id: UUID) -> Response:
        """The student's game for an assignment, started or resumed."""
        work = get_object_or_404(access.work_of(student_of(request)), assignment=id)
        return _game(play.start(work))


class Games(View):
    permission_classes = [IsStudent]

    @extend_schema(request=NewGameSerializer, responses=ANY_GAME)
    def post(self, request: Request) -> Response:
        """A free game: Classic solitaire, a table with robots, or a Calculation puzzle.

        An unfinished one is resumed, unless a `variant`, `level` or `number` asks for a new puzzle.
        """
        wanted, student = valid(NewGameSerializer, request.data), student_of(request)
        return _game(BY_SEAT_MODE[wanted["mode"]].start_free(student, **wanted))


class OneGame(View):
    permission_classes = [IsPlayer]

    @extend_schema(responses=ANY_GAME)
    def get(self, request: Request, id: UUID) -> Response:
        """The player's view of a game."""
        return _game(own_seat(request, id))


class Moves(View):
    permission_classes = [IsPlayer]

    @extend_schema(parameters=[_KEY], request=ANY_MOVE, responses=ANY_REPLY)
    def post(self, request: Request, id: UUID) -> Response:
        """Make a move. It is saved before it is answered.

        A refused move is a 400 with the reason. A move for a round that is over, or a key reused
        for another move, is a 409.
        """
        seat = own_seat(request, id)
        key = read_key(request.META.get("HTTP_IDEMPOTENCY_KEY", ""))
        move = read_move(request.data, seat.activity)
        return Response(as_json(seat.activity.make_move(seat, move, key)))
