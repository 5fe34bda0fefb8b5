"""Where a report's answer differs from its dataclass, or has another name in the schema."""

from typing import Any

from rest_framework import serializers

from api.serializers.derived import Derived, shown_as
from classroom.activity import ACTIVITIES
from classroom.models import Assignment, Student
from classroom.reports import facts, replays, skills, trends
from classroom.skill import mistakes
from classroom.skill.accuracy import Tally
from classroom.skill.profile import OperationSkill


class NamedSerializer(Derived):
    of = facts.Named


shown_as(Student, NamedSerializer)


class TallySerializer(Derived):
    of = Tally
    hide = ("threshold",)
    also = ("interval", "standing")


class HabitSerializer(Derived):
    of = skills.Habit
    kind = serializers.ChoiceField(list(mistakes.NAMES))


class SkillSerializer(Derived):
    of = skills.Summary


class OperationSkillSerializer(Derived):
    of = OperationSkill
    hide = ("recent",)
    rating = serializers.FloatField(source="rating.mean")


class FactSerializer(Derived):
    of = skills.FactCell
    also = ("fact.left", "fact.right", "fact.pair")


class FactFiguresSerializer(Derived):
    of: Any = facts.FactFigures
    also: Any = FactSerializer.also


class HardFactSerializer(FactFiguresSerializer):
    of = facts.HardFact
    also = (*FactSerializer.also, "fact.op")


class WeekSerializer(Derived):
    of = trends.Week
    hide = ("wins",)


class TrendsSerializer(Derived):
    of = trends.Trends
    hide = ("days", "wins")


class PracticeSetSerializer(Derived):
    of = Assignment
    id = serializers.UUIDField()
    title = serializers.CharField(source="*")
    assigned = serializers.IntegerField()
    finished = serializers.IntegerField()


class PlayedSerializer(Derived):
    of = replays.Played
    hide = ("seat",)
    game = serializers.ChoiceField(list(ACTIVITIES))
