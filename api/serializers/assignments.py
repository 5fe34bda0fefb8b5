from typing import Any, get_args

from django.utils.translation import gettext as _
from rest_framework import serializers

from api.serializers.base import Shape
from api.serializers.fields import DeadlineField, ShortListField
from classroom.models import Assignment
from classroom.models.classes import MAX_CLASS_SIZE
from classroom.reports.completion import Status
from classroom.services.assignments import SETTINGS
from classroom.services.deadlines import MOST_DAYS
from classroom.skill.focus import TABLES

_OPTIONS = ["title", "game", *SETTINGS]


def times_tables() -> serializers.ListField:
    table = serializers.ChoiceField(list(TABLES))
    return ShortListField(child=table, max_length=len(TABLES), required=False)


class NewAssignmentSerializer(serializers.ModelSerializer[Assignment]):
    classroom = serializers.UUIDField()
    students = ShortListField(
        child=serializers.UUIDField(),
        max_length=MAX_CLASS_SIZE,
        required=False,
        allow_null=True,
        help_text="Default: the whole class, with anyone who joins before it is due.",
    )
    tables = times_tables()
    due_at = DeadlineField(required=False, allow_null=True)

    class Meta:
        model = Assignment
        fields = ["classroom", "students", "due_at", *_OPTIONS]


class _DueChangeSerializer(Shape):
    due_at = DeadlineField(required=False, allow_null=True)
    extend_days = serializers.IntegerField(
        min_value=1, max_value=MOST_DAYS, required=False, help_text="To the same time of day."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "due_at" in attrs and "extend_days" in attrs:
            raise serializers.ValidationError(_("Give either due_at or extend_days."))
        return attrs


class AssignmentChangeSerializer(_DueChangeSerializer, serializers.ModelSerializer[Assignment]):
    tables = times_tables()
    archived = serializers.BooleanField(required=False)

    class Meta:
        model = Assignment
        fields = ["title", "due_at", "extend_days", "archived", *SETTINGS]


class WorkChangeSerializer(_DueChangeSerializer):
    excused = serializers.BooleanField(required=False)


class AssignmentSerializer(serializers.ModelSerializer[Assignment]):
    title = serializers.CharField(source="__str__")
    tables = times_tables()
    assigned = serializers.IntegerField(help_text="How many students have it and are not excused.")
    started = serializers.IntegerField()
    finished = serializers.IntegerField()

    class Meta:
        model = Assignment
        fields = [
            *("id", "classroom", *_OPTIONS, "whole_class", "due_at", "created_at", "archived_at"),
            *("assigned", "started", "finished"),
        ]


class AssignmentFilterSerializer(Shape):
    classroom = serializers.UUIDField(required=False)
    archived = serializers.BooleanField(required=False, allow_null=True)


class _ProgressSerializer(Shape):
    status = serializers.ChoiceField(get_args(Status))
    is_late = serializers.BooleanField()
    rounds = serializers.IntegerField(help_text="Rounds or puzzles played so far.")
    solved = serializers.IntegerField()
    due_at = serializers.DateTimeField(source="work.due_at", allow_null=True)
    has_own_due = serializers.BooleanField(source="work.has_own_due")
    finished_at = serializers.DateTimeField(source="work.finished_at", allow_null=True)


class StudentWorkSerializer(_ProgressSerializer):
    id = serializers.UUIDField(source="work.student_id")
    name = serializers.CharField(source="work.student.name")


class OwnWorkSerializer(_ProgressSerializer):
    assignment = serializers.UUIDField(source="work.assignment_id")
    title = serializers.CharField(source="work.assignment")
    game = serializers.CharField(source="work.assignment.game")
    rounds_set = serializers.IntegerField(source="work.assignment.rounds")
