"""A Calculation puzzle as its player sees it, and their moves."""

from typing import Any, Final, get_args

from rest_framework import serializers

from activities.calculation.player_view import Progress
from api.serializers.base import Shape
from api.serializers.fields import ConstantField, MessageField
from games.models import Game
from games.rules.calculation import state
from games.rules.calculation.variants import VARIANTS
from games.solvers.calculation.review import Verdict


def _ranks(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), **options)


class FoundationSerializer(Shape):
    step = serializers.IntegerField()
    top = serializers.IntegerField()
    height = serializers.IntegerField()
    next = serializers.IntegerField(allow_null=True, help_text="Null if hidden or finished.")
    sequence = _ranks(allow_null=True)


class PuzzleTableSerializer(Shape):
    ranks = serializers.IntegerField(help_text="The highest rank.")
    foundations = FoundationSerializer(many=True)
    piles = serializers.ListField(child=_ranks(), help_text="Each bottom first.")
    drawn = serializers.IntegerField(allow_null=True)
    stock = serializers.IntegerField(help_text="How many cards are face down.")


class PuzzleHintSerializer(Shape):
    move = serializers.CharField(allow_null=True, help_text="Null if the coach sees no way to win.")
    reason = MessageField()


class PuzzleSerializer(Shape):
    id = serializers.UUIDField(source="seat.game_id")
    kind = ConstantField(Game.Kind.CALCULATION)
    mode = serializers.CharField(source="seat.mode")
    assignment = serializers.UUIDField(source="seat.assignment_id", allow_null=True)
    session = serializers.UUIDField(source="seat.session_id", allow_null=True)
    seat = serializers.IntegerField(source="seat.number")
    version = serializers.IntegerField()
    place = serializers.IntegerField(allow_null=True, help_text="In its assignment or session.")
    variant = serializers.ChoiceField(list(VARIANTS), source="view.variant")
    number = serializers.IntegerField(source="view.number", help_text="The same deal for everyone.")
    level = serializers.IntegerField(source="view.level", allow_null=True)
    phase = serializers.ChoiceField(get_args(state.Phase), source="view.phase")
    finished = serializers.BooleanField(source="view.finished", help_text="An undo reopens a loss.")
    turn = serializers.IntegerField(source="view.turn", help_text="Send it with the next move.")
    table = PuzzleTableSerializer(source="view.table")
    show = serializers.ChoiceField(state.SHOWS, source="view.show")
    may_change_show = serializers.BooleanField(source="view.may_change_show")
    placements = serializers.IntegerField(source="view.placements", help_text="That can be undone.")
    placed = serializers.IntegerField(source="view.placed", help_text="On the foundations.")
    to_place = serializers.IntegerField(source="view.to_place")
    can_finish = serializers.BooleanField(source="view.can_finish")
    aids = serializers.ListField(child=serializers.ChoiceField(state.AIDS), source="view.aids")
    aids_used = serializers.DictField(child=serializers.IntegerField(), source="view.aids_used")
    is_replay = serializers.BooleanField()
    hint = PuzzleHintSerializer(source="view.hint", allow_null=True)
    miss = MessageField(source="view.miss", allow_null=True, help_text="Why a card did not fit.")


class PuzzleReplySerializer(Shape):
    outcome = serializers.CharField(help_text="`placed` or `wrong` for a card, and else `done`.")
    game = PuzzleSerializer()


class _AnswerSerializer(Shape):
    status = serializers.ChoiceField(get_args(Progress))
    seconds = serializers.FloatField(help_text="Since it was asked for.")
    limit = serializers.FloatField(help_text="The seconds that the solver may take.")


class OutlookSerializer(_AnswerSerializer):
    can_win = serializers.ChoiceField(["yes", "no", "not_sure"], allow_null=True)


class FindingSerializer(Shape):
    verdict = serializers.ChoiceField(get_args(Verdict))
    reason = MessageField()
    kept = serializers.IntegerField(help_text="The placements before it. Undo to this to play on.")
    played = serializers.CharField(allow_null=True)
    better = serializers.CharField(allow_null=True)
    blockers = serializers.ListField(child=_ranks(), help_text="Each a pile and a depth, from 0.")


class ReviewSerializer(_AnswerSerializer):
    finding = FindingSerializer(allow_null=True)
    table = PuzzleTableSerializer(allow_null=True, help_text="Just before the move in question.")


class SearchesSerializer(Shape):
    outlook = OutlookSerializer(allow_null=True)
    review = ReviewSerializer(allow_null=True)


class PuzzleTurnSerializer(Shape):
    type = serializers.CharField()
    turn = serializers.IntegerField(min_value=0, max_value=100_000)


class PlaceMoveSerializer(PuzzleTurnSerializer):
    move = serializers.CharField(
        max_length=16, help_text="Such as `drawn>f2`, `drawn>p0` or `p3>f1`."
    )


class UndoMoveSerializer(PuzzleTurnSerializer):
    to = serializers.IntegerField(
        min_value=0, max_value=1000, required=False, help_text="The placements to keep."
    )


class ShowMoveSerializer(PuzzleTurnSerializer):
    show = serializers.ChoiceField(state.SHOWS)


ACTIONS: Final[dict[str, tuple[type[Shape], type[state.PlayerAction]]]] = {
    "place": (PlaceMoveSerializer, state.Place),
    "undo": (UndoMoveSerializer, state.Undo),
    "show": (ShowMoveSerializer, state.SetShow),
    "restart": (PuzzleTurnSerializer, state.Restart),
    "finish": (PuzzleTurnSerializer, state.Finish),
    "give_up": (PuzzleTurnSerializer, state.GiveUp),
    "hint": (PuzzleTurnSerializer, state.Hint),
    "outlook": (PuzzleTurnSerializer, state.Outlook),
    "review": (PuzzleTurnSerializer, state.Review),
}
