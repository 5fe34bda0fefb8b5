from typing import Any, get_args

from rest_framework import serializers

from api.serializers.base import Shape
from api.serializers.fields import ExactField
from classroom.reports.skills import FactStatus
from classroom.skill import mistakes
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


def by_operator(**options: Any) -> serializers.DictField:
    return serializers.DictField(
        child=TallySerializer(), help_text="Keyed by each of + - * /.", **options
    )


class HabitSerializer(Shape):
    kind = serializers.ChoiceField(list(mistakes.NAMES))
    name = serializers.CharField()
    count = serializers.IntegerField()
    examples = serializers.ListField(child=serializers.CharField(), help_text="Their own steps.")


class SkillSerializer(Shape):
    rating = serializers.FloatField(allow_null=True, help_text="On the scale of deal difficulty.")
    ready_to_move_up = serializers.BooleanField(help_text="Held back only by the ceiling.")
    mistakes = HabitSerializer(many=True, help_text="Kinds that recur beyond chance.")


class CalibrationSerializer(Shape):
    rounds = serializers.IntegerField(help_text="Rated rounds.")
    predicted = serializers.FloatField(help_text="The successes that the ratings expected.")
    observed = serializers.IntegerField()


class FiguresSerializer(Shape):
    rounds = serializers.IntegerField(help_text="First tries, with passes and hinted rounds.")
    solved = serializers.IntegerField(help_text="Unaided successes.")
    hinted = serializers.IntegerField()
    right_passes = serializers.IntegerField(help_text="Passes on a deal with no solution.")
    missed_passes = serializers.IntegerField()
    operations = by_operator()
    claims = TallySerializer(help_text="Steps whose value was the Result card.")
    calibration = CalibrationSerializer()


class NamedSerializer(Shape):
    id = serializers.UUIDField()
    name = serializers.CharField()


class StudentAccuracySerializer(NamedSerializer, FiguresSerializer):
    level = serializers.IntegerField()
    last_played_at = serializers.DateTimeField(allow_null=True)
    skill = SkillSerializer()


class ClassAccuracySerializer(FiguresSerializer):
    threshold = serializers.IntegerField()
    students = StudentAccuracySerializer(many=True)


class WeekSerializer(FiguresSerializer):
    monday = serializers.DateField()
    days = serializers.IntegerField(help_text="On which there was play.")
    steps = TallySerializer(help_text="All four operations together.")
    mean_level = serializers.FloatField(allow_null=True, help_text="Of the rated rounds.")
    puzzles = serializers.IntegerField()
    puzzles_won = serializers.IntegerField()


class TrendsSerializer(Shape):
    threshold = serializers.IntegerField()
    weeks = WeekSerializer(many=True)


class ClassicRecordSerializer(Shape):
    games = serializers.IntegerField(help_text="Finished games.")
    best = serializers.IntegerField(allow_null=True)
    latest_is_best = serializers.BooleanField()


class _AnyFactSerializer(Shape):
    left = serializers.IntegerField(source="fact.left")
    right = serializers.IntegerField(source="fact.right")
    pair = serializers.ListField(
        child=serializers.IntegerField(), source="fact.pair", help_text="Its place in the table."
    )


class FactSerializer(_AnyFactSerializer):
    status = serializers.ChoiceField(get_args(FactStatus))
    correct = serializers.IntegerField()
    total = serializers.IntegerField()


class FactFiguresSerializer(_AnyFactSerializer):
    tally = TallySerializer()


class HardFactSerializer(FactFiguresSerializer):
    op = serializers.CharField(source="fact.op")
    missed_by = NamedSerializer(many=True)


class HeatMapsSerializer(Shape):
    threshold = serializers.IntegerField()
    facts = serializers.DictField(
        child=FactFiguresSerializer(many=True), help_text="By operator: those that were tried."
    )
    tables = serializers.DictField(child=TallySerializer(), help_text="Times tables 2 to 12.")
    weak_tables = serializers.ListField(
        child=serializers.IntegerField(), help_text="Up to three that explain the missed products."
    )
    hardest = HardFactSerializer(many=True)


def _by_step() -> serializers.DictField:
    about = "Keyed by each step from 1 to 4, and by `wraps` for counting past the highest rank."
    return serializers.DictField(child=TallySerializer(), help_text=about)


class AidsUsedSerializer(Shape):
    undo = serializers.IntegerField(source="all_undos")
    hint = serializers.IntegerField(source="all_hints")
    outlook = serializers.IntegerField(source="all_outlooks")
    restart = serializers.IntegerField(source="all_restarts")
    replay = serializers.IntegerField(source="replays")


class StudentResultsSerializer(NamedSerializer):
    played = serializers.IntegerField(help_text="Puzzles won or lost.")
    won = serializers.IntegerField()
    won_unaided = serializers.IntegerField()
    cards_placed = serializers.IntegerField(help_text="In those puzzles.")
    cards_dealt = serializers.IntegerField()
    aids = AidsUsedSerializer(source="*")
    levels = serializers.DictField(child=serializers.IntegerField(), help_text="By variant.")
    counting = _by_step()


class ClassResultsSerializer(Shape):
    threshold = serializers.IntegerField()
    counting = _by_step()
    students = StudentResultsSerializer(many=True)


class StudentProgressSerializer(Shape):
    calculation = StudentResultsSerializer()
    accuracy = StudentAccuracySerializer()
    classic = ClassicRecordSerializer()
    facts = serializers.DictField(child=FactSerializer(many=True), help_text="By operator.")
    weeks = WeekSerializer(many=True)


class OperationSkillSerializer(Shape):
    rating = serializers.FloatField(source="rating.mean")
    used = serializers.IntegerField(help_text="Rounds whose answer used it.")
    needed = serializers.IntegerField(help_text="Rounds whose easiest way did.")


class MissSerializer(Shape):
    written = serializers.CharField()
    true_value = ExactField(allow_null=True)
    made_at = serializers.DateTimeField()
    in_accuracy = serializers.BooleanField()
    game = serializers.UUIDField()
    round = serializers.IntegerField()


class StudentDetailSerializer(StudentProgressSerializer):
    operations = serializers.DictField(child=OperationSkillSerializer())
    calibration = CalibrationSerializer()
    recent_misses = MissSerializer(many=True)
