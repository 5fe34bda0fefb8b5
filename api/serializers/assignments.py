from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from api.serializers.base import Shape
from api.serializers.derived import Derived
from api.serializers.fields import DeadlineField, ShortListField
from api.serializers.settings import WithSettingsSerializer
from classroom.models import Assignment
from classroom.models.classes import MAX_CLASS_SIZE
from classroom.reports.completion import Progress
from classroom.services.deadlines import MOST_DAYS


class NewAssignmentSerializer(WithSettingsSerializer[Assignment]):
    classroom = serializers.UUIDField()
    students = ShortListField(
        child=serializers.UUIDField(),
        max_length=MAX_CLASS_SIZE,
        required=False,
        allow_null=True,
        help_text="Default: the whole class, with anyone who joins before it is due.",
    )
    due_at = DeadlineField(required=False, allow_null=True)

    class Meta:
        model = Assignment
        fields = ["classroom", "students", "due_at", "title", "game", "rounds"]


class _DueChangeSerializer(Shape):
    due_at = DeadlineField(required=False, allow_null=True)
    extend_days = serializers.IntegerField(
        min_value=1, max_value=MOST_DAYS, required=False, help_text="To the same time of day."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "due_at" in attrs and "extend_days" in attrs:
            raise serializers.ValidationError(_("Give either due_at or extend_days."))
        return attrs


class AssignmentChangeSerializer(_DueChangeSerializer, WithSettingsSerializer[Assignment]):
    archived = serializers.BooleanField(required=False)

    class Meta:
        model = Assignment
        fields = ["title", "due_at", "extend_days", "archived", "rounds"]


class WorkChangeSerializer(_DueChangeSerializer):
    excused = serializers.BooleanField(required=False)


class AssignmentSerializer(WithSettingsSerializer[Assignment]):
    is_answer = True
    title = serializers.CharField(source="__str__")
    assigned = serializers.IntegerField(help_text="How many students have it and are not excused.")
    started = serializers.IntegerField()
    finished = serializers.IntegerField()

    class Meta:
        model = Assignment
        fields = [
            *(
                "id",
                "classroom",
                "title",
                "game",
                "rounds",
                "whole_class",
                "due_at",
                "created_at",
                "archived_at",
            ),
            *("assigned", "started", "finished"),
        ]


class AssignmentFilterSerializer(Shape):
    classroom = serializers.UUIDField(required=False)
    archived = serializers.BooleanField(required=False, allow_null=True)


class _ProgressSerializer(Derived):
    of = Progress
    due_at = serializers.DateTimeField(source="work.due_at", allow_null=True)
    has_own_due = serializers.BooleanField(source="work.has_own_due")
    finished_at = serializers.DateTimeField(source="work.finished_at", allow_null=True)
    score = serializers.IntegerField(
        source="work.score", allow_null=True, help_text="What was solved with no help, once done."
    )
    out_of = serializers.IntegerField(source="work.out_of", allow_null=True)


class StudentWorkSerializer(_ProgressSerializer):
    id = serializers.UUIDField(source="work.student_id")
    name = serializers.CharField(source="work.student.name")


class OwnWorkSerializer(_ProgressSerializer):
    assignment = serializers.UUIDField(source="work.assignment_id")
    title = serializers.CharField(source="work.assignment")
    game = serializers.CharField(source="work.assignment.game")
    rounds_set = serializers.IntegerField(source="work.assignment.rounds")
