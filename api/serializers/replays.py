from typing import get_args

from rest_framework import serializers

from activities.calculae.replay import Kind
from api.serializers.base import Shape
from api.serializers.games import CardSerializer, JudgedStepSerializer
from api.serializers.puzzles import PuzzleTableSerializer
from games.models import Game
from games.rules.calculae.state import Mark


class PuzzleResultSerializer(Shape):
    variant = serializers.CharField()
    outcome = serializers.CharField(help_text="`won` or `lost`, or blank until it first ends.")
    placed = serializers.IntegerField()
    to_place = serializers.IntegerField()
    aids = serializers.IntegerField()


class PlayedSerializer(Shape):
    id = serializers.UUIDField()
    game = serializers.ChoiceField(Game.Kind.values)
    title = serializers.CharField()
    assignment = serializers.UUIDField(allow_null=True)
    session = serializers.UUIDField(allow_null=True)
    started_at = serializers.DateTimeField()
    is_finished = serializers.BooleanField()
    rounds = serializers.IntegerField()
    solved = serializers.IntegerField()
    puzzle = PuzzleResultSerializer(allow_null=True)


class _MoveSerializer(Shape):
    text = serializers.CharField()
    correct = serializers.BooleanField(allow_null=True)
    note = serializers.CharField()


class MomentSerializer(_MoveSerializer):
    kind = serializers.ChoiceField(get_args(Kind))
    step = JudgedStepSerializer(allow_null=True)
    hand = CardSerializer(many=True, allow_null=True, help_text="Play goes on from these cards.")


class ReplayedRoundSerializer(Shape):
    round = serializers.IntegerField()
    result = serializers.IntegerField()
    hand = CardSerializer(many=True)
    outcome = serializers.ChoiceField(get_args(Mark), allow_null=True, help_text="Null if open.")
    way = serializers.CharField(allow_null=True)
    moves = MomentSerializer(many=True)


class TurnSerializer(_MoveSerializer):
    move = serializers.CharField(allow_null=True)
    table = PuzzleTableSerializer(help_text="After it.")


class ReplaySerializer(Shape):
    played = PlayedSerializer()
    rounds = ReplayedRoundSerializer(many=True, help_text="Of Calculae.")
    turns = TurnSerializer(many=True, help_text="Of Calculation.")
