"""Games and moves, of whichever activity. `api.activities` holds what is particular to each."""

from typing import Any, Final

from django.utils.translation import gettext as _
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers

from api.serializers.base import Shape, kept
from api.serializers.derived import Derived, as_json, serializer_for
from classroom.activity import ACTIVITIES, Activity
from classroom.reports.player_view import PlayerView
from games.dealers.puzzles import HIGHEST_NUMBER, LEVELS
from games.rules.calculation.variants import VARIANTS

MAX_KEY_LENGTH: Final = 128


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


def read_move(data: object, activity: Activity) -> Any:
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


def read_key(header: str) -> str:
    if not 1 <= len(header) <= MAX_KEY_LENGTH:
        sentence = _("Send this header, with 1 to %(limit)s characters that are new for each move.")
        raise serializers.ValidationError({"Idempotency-Key": sentence % {"limit": MAX_KEY_LENGTH}})
    return header
