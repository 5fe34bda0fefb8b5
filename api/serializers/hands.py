"""A hand from a real table, and what can be said of it."""

from django.utils.translation import gettext
from rest_framework import serializers

from api.serializers.base import Shape
from api.serializers.fields import MessageField, ShortListField
from api.serializers.games import JudgedStepSerializer, WaySerializer
from games.rules.cards import JOKER, RANKS, Rank
from games.rules.errors import RefusedError
from games.rules.expression.tree import OPERATORS
from games.solvers.expression.settling import (
    HAND_SIZES,
    OPERATOR_SETS,
    RESULTS,
    check_hand,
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


class VerdictSerializer(Shape):
    outcome = serializers.ChoiceField(["correct", "wrong", "refused"])
    reason = MessageField(
        source="message", allow_null=True, help_text="Why it is wrong or refused."
    )
    written = serializers.CharField(help_text="The answer in standard signs. Empty if refused.")
    steps = JudgedStepSerializer(many=True)
    cards_used = serializers.IntegerField()


class CountedWaySerializer(WaySerializer):
    cards_used = serializers.IntegerField()


class SettlementSerializer(Shape):
    verdict = VerdictSerializer(allow_null=True, help_text="Null if no answer was given.")
    easiest = CountedWaySerializer(allow_null=True, help_text="Null if there is no way.")
    most_cards = CountedWaySerializer(
        allow_null=True, help_text="It passes through fractions only if every way does."
    )
