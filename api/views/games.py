from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from activities.calculae import play, player_view, solitaire
from activities.calculae.tables import with_robots
from activities.calculation import play as puzzle_moves
from activities.calculation import player_view as puzzle_sights
from activities.calculation import starting as puzzles
from api.permissions import IsPlayer, IsStudent, player_of, student_of
from api.serializers.any_game import ANY_GAME, ANY_MOVE, ANY_REPLY, NewGameSerializer, shown_game
from api.serializers.base import shown, valid
from api.serializers.games import (
    ClosedRoundSerializer,
    ReplySerializer,
)
from api.serializers.moves import MOVES, read_key, read_move
from api.serializers.puzzles import ACTIONS, PuzzleReplySerializer, SearchesSerializer
from api.views.base import View
from classroom import access
from classroom.models import Seat
from classroom.services import starting
from classroom.services.sessions import presence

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
    return Response(shown_game(player_view.of_any_game(seat)))


class PlayAssignment(View):
    permission_classes = [IsStudent]

    @extend_schema(request=None, responses=ANY_GAME)
    def post(self, request: Request, id: UUID) -> Response:
        """The student's game for an assignment, started or resumed."""
        work = get_object_or_404(access.work_of(student_of(request)), assignment=id)
        return _game(starting.work(work))


class Games(View):
    permission_classes = [IsStudent]

    @extend_schema(request=NewGameSerializer, responses=ANY_GAME)
    def post(self, request: Request) -> Response:
        """A free game: Classic solitaire, a table with robots, or a Calculation puzzle.

        An unfinished one is resumed, unless a `variant`, `level` or `number` asks for a new puzzle.
        """
        wanted, student = valid(NewGameSerializer, request.data), student_of(request)
        mode = wanted.pop("mode")
        if mode == Seat.Mode.PUZZLE:
            return _game(puzzles.free(student, **wanted))
        start = solitaire.start_classic if mode == Seat.Mode.CLASSIC else with_robots.start
        return _game(start(student))


class OneGame(View):
    permission_classes = [IsPlayer]

    @extend_schema(responses=ANY_GAME)
    def get(self, request: Request, id: UUID) -> Response:
        """The player's view of a game."""
        return _game(own_seat(request, id))


class Review(View):
    permission_classes = [IsPlayer]

    @extend_schema(responses=ClosedRoundSerializer(many=True))
    def get(self, request: Request, id: UUID) -> Response:
        """Each round that is over, with the player's first try and a way that works."""
        seat = own_seat(request, id)
        if seat.mode == Seat.Mode.PUZZLE:
            raise NotFound
        return self.paged(ClosedRoundSerializer, self.page_of(player_view.review(seat)))


class Searches(View):
    permission_classes = [IsPlayer]
    serializer_class = SearchesSerializer

    def get(self, request: Request, id: UUID) -> Response:
        """What a puzzle's `outlook` and `review` moves have asked about its present position."""
        seat = own_seat(request, id)
        if seat.mode != Seat.Mode.PUZZLE:
            raise NotFound
        return Response(shown(SearchesSerializer, puzzle_sights.answers(seat, timezone.now())))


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
        if seat.mode == Seat.Mode.PUZZLE:
            reply = puzzle_moves.make_move(seat, read_move(request.data, ACTIONS), key)
            return Response(shown(PuzzleReplySerializer, reply))
        move = read_move(request.data, MOVES)
        return Response(shown(ReplySerializer, play.make_move(seat, move, key)))
