from typing import get_args

from rest_framework import serializers

from api.serializers.base import Shape
from api.serializers.reports import (
    ClassAccuracySerializer,
    ClassResultsSerializer,
    NamedSerializer,
    TallySerializer,
)
from classroom.reports.reteach import Kind


class MemberSerializer(NamedSerializer):
    tally = TallySerializer(allow_null=True, help_text="Null for a kind of mistake.")
    steps = serializers.ListField(child=serializers.CharField(), help_text="Their own wrong ones.")
    has_practice = serializers.BooleanField(help_text="They have such a drill still to do.")


class PracticeSetSerializer(Shape):
    id = serializers.UUIDField()
    title = serializers.CharField(source="*")
    assigned = serializers.IntegerField()
    finished = serializers.IntegerField()


class GroupSerializer(Shape):
    kind = serializers.ChoiceField(get_args(Kind))
    title = serializers.CharField()
    topics = serializers.ListField(child=serializers.CharField(), help_text="Such as `×7`.")
    students = MemberSerializer(many=True)
    practice = serializers.DictField(
        help_text="Post it to `assignments/`, with `classroom` and `students`."
    )
    assigned = PracticeSetSerializer(allow_null=True, help_text="Such a drill, still under way.")


class QuietSerializer(NamedSerializer):
    last_day = serializers.DateField(allow_null=True, help_text="Null if they have never played.")


class StandardSerializer(Shape):
    code = serializers.CharField(help_text="In the Common Core.")
    gloss = serializers.CharField()


class LevelGroupSerializer(Shape):
    level = serializers.IntegerField()
    name = serializers.CharField()
    standards = StandardSerializer(many=True)
    students = NamedSerializer(many=True)


class OverviewSerializer(Shape):
    first_day = serializers.DateField(allow_null=True)
    last_day = serializers.DateField(allow_null=True)
    groups = GroupSerializer(many=True, help_text="To reteach, the largest first.")
    ready = NamedSerializer(many=True, help_text="Held back only by their highest level.")
    stopped = QuietSerializer(many=True, help_text="No play for 7 days.")
    absent = NamedSerializer(many=True, help_text="From the session, if one is given.")
    levels = LevelGroupSerializer(many=True, help_text="As they are now.")
    accuracy = ClassAccuracySerializer()
    calculation = ClassResultsSerializer()
