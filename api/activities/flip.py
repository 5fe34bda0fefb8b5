"""Flip in the API: the limits on its move."""

from typing import Any

from rest_framework import serializers

from api.fields import ShortListField
from api.serializers import Shape
from api.views.games import MoveSerializer
from games.rules import flip


class FlipAnswerSerializer(Shape):
    number = serializers.IntegerField(min_value=1, max_value=10_000)
    value = serializers.IntegerField(
        min_value=0,
        max_value=flip.HIGHEST_VALUE,
        allow_null=True,
        help_text="The hidden number, or null for “not sure”.",
    )
    ms = serializers.IntegerField(
        min_value=0,
        max_value=flip.LONGEST_MS,
        help_text="From the question showing to the first digit, by the page's own clock.",
    )

    def validate(self, attrs: dict[str, Any]) -> flip.Answer:
        return flip.Answer(**attrs)


class RecallMoveSerializer(MoveSerializer):
    of = flip.Recall
    answers = ShortListField(
        child=FlipAnswerSerializer(),
        min_length=1,
        max_length=flip.MOST_AT_ONCE,
        help_text="To the first of the game's `questions`, in order.",
    )

    def validate_answers(self, answers: list[flip.Answer]) -> tuple[flip.Answer, ...]:
        return tuple(answers)


urlpatterns: list[Any] = []
