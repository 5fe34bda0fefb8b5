from typing import get_args

from rest_framework import serializers

from api.serializers.base import Shape
from classroom.skill.accuracy import Standing


class TallySerializer(Shape):
    correct = serializers.IntegerField()
    total = serializers.IntegerField()
    interval = serializers.ListField(
        child=serializers.FloatField(),
        allow_null=True,
        help_text="The 90% Wilson interval, from 0 to 1. Null under 10 observations.",
    )
    standing = serializers.ChoiceField(get_args(Standing))


def _by_operator() -> serializers.DictField:
    return serializers.DictField(child=TallySerializer(), help_text="Keyed by each of + - * /.")


class StudentAccuracySerializer(Shape):
    id = serializers.UUIDField()
    name = serializers.CharField()
    level = serializers.IntegerField()
    rounds = serializers.IntegerField(help_text="First tries, with passes and hinted rounds.")
    solved = serializers.IntegerField(help_text="Unaided successes.")
    right_passes = serializers.IntegerField(help_text="Passes on a deal with no solution.")
    missed_passes = serializers.IntegerField()
    last_played_at = serializers.DateTimeField(allow_null=True)
    operations = _by_operator()
    claims = TallySerializer(help_text="Steps whose value was the Result card.")


class ClassAccuracySerializer(Shape):
    threshold = serializers.IntegerField()
    operations = _by_operator()
    students = StudentAccuracySerializer(many=True)


class AccuracyFilterSerializer(Shape):
    assignment = serializers.UUIDField(required=False)


class ClassicRecordSerializer(Shape):
    games = serializers.IntegerField(help_text="Finished games.")
    best = serializers.IntegerField(allow_null=True)
    latest_is_best = serializers.BooleanField()


class StudentProgressSerializer(Shape):
    accuracy = StudentAccuracySerializer()
    classic = ClassicRecordSerializer()
