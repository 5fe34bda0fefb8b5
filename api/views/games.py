"""Games and moves, of whichever activity. `api.activities` holds what is particular to each."""

from typing import Any, Final
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import (
    OpenApiParameter,
    PolymorphicProxySerializer,
    extend_schema,
    extend_schema_field,
)
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import IsPlayer, IsStudent, player_of, student_of
from api.repeats import HEADER, MAX_KEY_LENGTH
from api.serializers import Derived, Shape, as_json, kept, serializer_for, valid
from api.views.base import View
from classroom import access
from classroom.activity import ACTIVITIES, BY_SEAT_MODE, Activity
from classroom.models import Seat, Teacher
from classroom.reports import endings
from classroom.reports.player_view import PlayerView
from classroom.services import clock, play
from games.dealers.puzzles import HIGHEST_NUMBER, LEVELS
from games.rules.calculation.variants import VARIANTS

_KEY = OpenApiParameter(
    HEADER,
    location=OpenApiParameter.HEADER,
    required=True,
    description="Any string of up to 128 characters. A repeat gets the same answer again.",
)


class PlayerViewSerializer(Derived):
    of: Any = PlayerView
    id = serializers.UUIDField(source="seat.game_id")
    kind = serializers.CharField(source="seat.activity.key", read_only=True)
    mode: Any = serializers.CharField(source="seat.mode")
    assignment = serializers.UUIDField(source="seat.assignment_id", allow_null=True)
    session = serializers.UUIDField(source="seat.session_id", allow_null=True)


class MoveSerializer(Derived):
    type = serializers.CharField()


class NewGameSerializer(Shape):
    mode = serializers.ChoiceField([m for each in ACTIVITIES.values() for m in each.free_modes])
    variant = serializers.ChoiceField(list(VARIANTS), required=False, help_text="For a puzzle.")
    level = serializers.IntegerField(
        min_value=0,
        max_value=max(LEVELS),
        required=False,
        allow_null=True,
        help_text="0 is a plain shuffle. By default it follows the student's results.",
    )
    number = serializers.IntegerField(min_value=1, max_value=HIGHEST_NUMBER, required=False)


def _all_moves() -> list[Any]:
    kinds = (kind for each in ACTIVITIES.values() for kind in each.moves.values())
    return list(dict.fromkeys(serializer_for(kind, MoveSerializer) for kind in kinds))


def _all_views() -> dict[str, Any]:
    return {key: serializer_for(each.view_type) for key, each in ACTIVITIES.items()}


ANY_MOVE: Final = PolymorphicProxySerializer("Move", _all_moves, None)
ANY_GAME: Final = PolymorphicProxySerializer("AnyGame", _all_views, "kind")
ANY_REPLY: Final = PolymorphicProxySerializer(
    "AnyReply", lambda: [serializer_for(each.reply_type) for each in ACTIVITIES.values()], None
)


@extend_schema_field(ANY_GAME)
class AnyGameField(serializers.Field[PlayerView, Any, Any, Any]):
    def to_representation(self, value: PlayerView) -> Any:
        return as_json(value)


def _read_move(data: object, activity: Activity) -> Any:
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(name, str) or name not in activity.moves:
        choices = ", ".join(activity.moves)
        raise serializers.ValidationError(
            {"type": _("Give one of these types: %(choices)s.") % {"choices": choices}}
        )
    move = activity.moves[name]
    fields = kept(serializer_for(move, MoveSerializer)).run_validation(data)
    del fields["type"]
    return move(**fields)


def _read_key(header: str) -> str:
    if not 1 <= len(header) <= MAX_KEY_LENGTH:
        sentence = _("Send this header, with 1 to %(limit)s characters that are new for each move.")
        raise serializers.ValidationError({HEADER: sentence % {"limit": MAX_KEY_LENGTH}})
    return header


def own_seat(request: Request, id: UUID, activity: str | None = None) -> Seat:
    seat = access.seat_of(player_of(request), id, with_game=request.method == "GET")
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
        """A free game, which needs no teacher.

        An unfinished one is resumed, unless a `variant`, `level` or `number` asks for a new puzzle.
        `ladder` is against the next robot, and today's `daily_hand` is resumed even once solved.
        """
        wanted, student = valid(NewGameSerializer, request.data), student_of(request)
        return _game(BY_SEAT_MODE[wanted["mode"]].start_free(student, **wanted))


class OneGame(View):
    permission_classes = [IsPlayer]

    @extend_schema(responses=ANY_GAME)
    def get(self, request: Request, id: UUID) -> Response:
        """The player's view of a game."""
        return _game(own_seat(request, id))


class Ending(View):
    permission_classes = [IsPlayer]

    @extend_schema(responses=serializer_for(endings.Ending))
    def get(self, request: Request, id: UUID) -> Response:
        """What got better in a game that has just ended. For a teacher's preview it is empty."""
        seat, player = own_seat(request, id), player_of(request)
        if isinstance(player, Teacher):
            return Response(as_json(endings.Ending(None, None)))
        return Response(as_json(endings.of_game(player, seat, timezone.now())))


class Moves(View):
    permission_classes = [IsPlayer]

    @extend_schema(parameters=[_KEY], request=ANY_MOVE, responses=ANY_REPLY)
    def post(self, request: Request, id: UUID) -> Response:
        """Make a move. It is saved before it is answered.

        A refused move is a 400 with the reason. A move for a round that is over, or a key reused
        for another move, is a 409.
        """
        seat = own_seat(request, id)
        key = _read_key(request.META.get("HTTP_IDEMPOTENCY_KEY", ""))
        move = _read_move(request.data, seat.activity)
        return Response(as_json(seat.activity.make_move(seat, move, key)))
