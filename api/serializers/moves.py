"""A move's JSON, read into the engine's own types."""

from collections.abc import Mapping
from typing import Any, Final

from django.utils.translation import gettext as _
from rest_framework import serializers

from api.serializers.base import Shape, kept
from api.serializers.fields import ExactField, ShortListField
from games.rules.calculae import moves
from games.rules.expression import Step
from games.rules.expression.tree import OPERATORS

MAX_STEPS: Final = 8
MAX_KEY_LENGTH: Final = 128


class StepSerializer(Shape):
    left = ExactField()
    op = serializers.ChoiceField(list(OPERATORS))
    right = ExactField()
    value = ExactField(help_text="What the player says that the step makes.")

    def validate(self, attrs: dict[str, Any]) -> Step:
        return Step(**attrs)


class _MoveSerializer(Shape):
    type = serializers.CharField()
    round = serializers.IntegerField(min_value=1, max_value=10_000)


def _owner(**options: Any) -> serializers.IntegerField:
    about = "The seat whose passed hand this is for."
    return serializers.IntegerField(min_value=0, max_value=10_000, help_text=about, **options)


class AnswerMoveSerializer(_MoveSerializer):
    expression = serializers.CharField(allow_blank=True, help_text="Up to 200 characters.")
    owner = _owner(required=False, allow_null=True)


class _WithSteps(_MoveSerializer):
    def validate_steps(self, steps: list[Step]) -> tuple[Step, ...]:
        return tuple(steps)


class StepsMoveSerializer(_WithSteps):
    steps = ShortListField(child=StepSerializer(), max_length=MAX_STEPS)
    owner = _owner(required=False, allow_null=True)


class CallMoveSerializer(_MoveSerializer):
    owner = _owner()


class DeclineMoveSerializer(_MoveSerializer):
    owner = _owner()


class PassMoveSerializer(_MoveSerializer):
    pass


class HintMoveSerializer(_MoveSerializer):
    pass


class CheckMoveSerializer(_MoveSerializer):
    value = ExactField(allow_null=True, help_text="Null is “not sure”, which counts as a miss.")


class RetryMoveSerializer(_WithSteps):
    expression = serializers.CharField(allow_blank=True, required=False)
    steps = ShortListField(child=StepSerializer(), max_length=MAX_STEPS, required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("expression" in attrs) == ("steps" in attrs):
            raise serializers.ValidationError(_("Give either an expression or steps."))
        return attrs


MOVES: Final[dict[str, tuple[type[Shape], type[moves.PlayerMove]]]] = {
    "answer": (AnswerMoveSerializer, moves.Answer),
    "steps": (StepsMoveSerializer, moves.Steps),
    "pass": (PassMoveSerializer, moves.Pass),
    "call": (CallMoveSerializer, moves.Call),
    "decline": (DeclineMoveSerializer, moves.Decline),
    "hint": (HintMoveSerializer, moves.Hint),
    "check": (CheckMoveSerializer, moves.CheckAnswer),
    "retry": (RetryMoveSerializer, moves.Retry),
}


def read_move(data: object, known: Mapping[str, tuple[type[Shape], type]]) -> Any:
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(name, str) or name not in known:
        choices = ", ".join(known)
        raise serializers.ValidationError(
            {"type": _("Give one of these types: %(choices)s.") % {"choices": choices}}
        )
    serializer, move = known[name]
    fields = kept(serializer).run_validation(data)
    del fields["type"]
    return move(**fields)


def read_key(header: str) -> str:
    if not 1 <= len(header) <= MAX_KEY_LENGTH:
        sentence = _("Send this header, with 1 to %(limit)s characters that are new for each move.")
        raise serializers.ValidationError({"Idempotency-Key": sentence % {"limit": MAX_KEY_LENGTH}})
    return header
