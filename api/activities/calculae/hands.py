"""A hand from a real table, and what can be said of it."""

from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.serializers.base import Shape, valid
from api.serializers.derived import Derived, as_json, serializer_for
from api.serializers.fields import MessageField, ShortListField
from api.views.base import View
from games.rules.cards import JOKER, RANKS, Rank
from games.rules.errors import RefusedError
from games.rules.expression import Verdict
from games.rules.expression.tree import OPERATORS
from games.solvers.expression.settling import (
    HAND_SIZES,
    OPERATOR_SETS,
    RESULTS,
    Settlement,
    Way,
    check_hand,
    settle,
)


class RealHandSerializer(Shape):
    hand = ShortListField(
        child=serializers.IntegerField(min_value=RANKS[0], max_value=RANKS[-1], allow_null=True),
        min_length=HAND_SIZES[0],
        max_length=HAND_SIZES[-1],
        help_text="The cards' ranks. Null is a Joker, and there are two at most.",
    )
    result = serializers.IntegerField(min_value=RESULTS[0], max_value=RESULTS[-1])
    operators = serializers.ChoiceField(OPERATOR_SETS, default=OPERATORS)
    answer = serializers.CharField(
        default="", allow_blank=True, help_text="An expression to judge, such as `3 × 8`."
    )

    def validate_hand(self, ranks: list[int | None]) -> list[Rank]:
        hand: list[Rank] = [JOKER if rank is None else rank for rank in ranks]
        try:
            check_hand(hand)
        except RefusedError as refusal:
            raise serializers.ValidationError(refusal.message.render(gettext)) from None
        return hand


class VerdictSerializer(Derived):
    of = Verdict
    hide = ("positions",)
    also = ("cards_used",)
    reason = MessageField(
        source="message", allow_null=True, help_text="Why it is wrong or refused."
    )


class CountedWaySerializer(Derived):
    of = Way
    hide = ("jokers",)


class CheckHand(View):
    @extend_schema(request=RealHandSerializer, responses=serializer_for(Settlement))
    def post(self, request: Request) -> Response:
        """Solve a hand from a real table, and judge an answer to it. Nothing is recorded."""
        return Response(as_json(settle(**valid(RealHandSerializer, request.data))))
