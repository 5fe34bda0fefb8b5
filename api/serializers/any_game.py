"""Where a route serves both games."""

from typing import Any, Final

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers

from activities.calculae.player_view import Sight
from activities.calculation.player_view import PuzzleSight
from api.serializers.base import Shape, shown
from api.serializers.games import GameSerializer, ReplySerializer
from api.serializers.moves import MOVES
from api.serializers.puzzles import ACTIONS, PuzzleReplySerializer, PuzzleSerializer
from classroom.models import Seat
from games.dealers.grading import LEVELS
from games.dealers.puzzles import HIGHEST_NUMBER
from games.rules.calculation.variants import VARIANTS

ANY_GAME: Final = PolymorphicProxySerializer(
    "AnyGame", {"calculae": GameSerializer, "calculation": PuzzleSerializer}, "kind"
)
ANY_MOVE: Final = PolymorphicProxySerializer(
    "Move", list(dict.fromkeys(kind for kind, _ in (*MOVES.values(), *ACTIONS.values()))), None
)
ANY_REPLY: Final = PolymorphicProxySerializer(
    "AnyReply", [ReplySerializer, PuzzleReplySerializer], None
)


def shown_game(sight: Sight | PuzzleSight) -> Any:
    return shown(PuzzleSerializer if isinstance(sight, PuzzleSight) else GameSerializer, sight)


@extend_schema_field(ANY_GAME)
class AnyGameField(serializers.Field[Sight | PuzzleSight, Any, Any, Any]):
    def to_representation(self, value: Sight | PuzzleSight) -> Any:
        return shown_game(value)


class NewGameSerializer(Shape):
    mode = serializers.ChoiceField(
        [m.value for m in (Seat.Mode.CLASSIC, Seat.Mode.ROBOTS, Seat.Mode.PUZZLE)]
    )
    variant = serializers.ChoiceField(list(VARIANTS), required=False, help_text="For a puzzle.")
    level = serializers.IntegerField(
        min_value=0,
        max_value=max(LEVELS),
        required=False,
        allow_null=True,
        help_text="0 is a plain shuffle. By default it follows the student's results.",
    )
    number = serializers.IntegerField(min_value=1, max_value=HIGHEST_NUMBER, required=False)
