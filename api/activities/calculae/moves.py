"""The limits on each move."""

from typing import Any, Final

from django.utils.translation import gettext as _
from rest_framework import serializers

from api.serializers.base import Shape
from api.serializers.fields import ExactField, ShortListField
from api.serializers.games import MoveSerializer
from games.rules.calculae import moves
from games.rules.expression import Step
from games.rules.expression.tree import OPERATORS

MAX_STEPS: Final = 8


class StepSerializer(Shape):
    left = ExactField()
    op = serializers.ChoiceField(list(OPERATORS))
    right = ExactField()
    value = ExactField(help_text="What the player says that the step makes.")

    def validate(self, attrs: dict[str, Any]) -> Step:
        return Step(**attrs)


class _InRound(MoveSerializer):
    round = serializers.IntegerField(min_value=1, max_value=10_000)


def _owner(**options: Any) -> serializers.IntegerField:
    about = "The seat whose passed hand this is for."
    return serializers.IntegerField(min_value=0, max_value=10_000, help_text=about, **options)


class AnswerMoveSerializer(_InRound):
    of = moves.Answer
    expression = serializers.CharField(allow_blank=True, help_text="Up to 200 characters.")
    owner = _owner(required=False, allow_null=True)


class _WithSteps(_InRound):
    def validate_steps(self, steps: list[Step]) -> tuple[Step, ...]:
        return tuple(steps)


class StepsMoveSerializer(_WithSteps):
    of = moves.Steps
    steps = ShortListField(child=StepSerializer(), max_length=MAX_STEPS)
    owner = _owner(required=False, allow_null=True)


class CallMoveSerializer(_InRound):
    of = moves.Call
    owner = _owner()


class DeclineMoveSerializer(_InRound):
    of = moves.Decline
    owner = _owner()


class PassMoveSerializer(_InRound):
    of = moves.Pass


class HintMoveSerializer(_InRound):
    of = moves.Hint


class CheckMoveSerializer(_InRound):
    of = moves.CheckAnswer
    value = ExactField(allow_null=True, help_text="Null is “not sure”, which counts as a miss.")


class RetryMoveSerializer(_WithSteps):
    of = moves.Retry
    expression = serializers.CharField(allow_blank=True, required=False)
    steps = ShortListField(child=StepSerializer(), max_length=MAX_STEPS, required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("expression" in attrs) == ("steps" in attrs):
            raise serializers.ValidationError(_("Give either an expression or steps."))
        return attrs
