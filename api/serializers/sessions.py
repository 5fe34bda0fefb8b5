"""A session, and a student's place in it."""

from typing import Any, get_args

from django.utils.translation import gettext as _
from rest_framework import serializers

from api.serializers.any_game import AnyGameField
from api.serializers.assignments import times_tables
from api.serializers.base import Shape
from classroom.models import Session
from classroom.models.sessions import MAX_TABLES, Stage
from classroom.services.sessions.running import SETTINGS


class NewSessionSerializer(serializers.ModelSerializer[Session]):
    classroom = serializers.UUIDField()
    tables = times_tables()

    class Meta:
        model = Session
        fields = ["classroom", *SETTINGS]
        validators: list[Any] = []  # An open session is ended, not a reason to refuse.


class SessionSerializer(serializers.ModelSerializer[Session]):
    stage = serializers.ChoiceField(get_args(Stage))
    tables = times_tables()

    class Meta:
        model = Session
        fields = ["id", "classroom", "stage", *SETTINGS, "created_at", "started_at", "ended_at"]


class SessionFilterSerializer(Shape):
    classroom = serializers.UUIDField(required=False)


class NextHandSerializer(Shape):
    after = serializers.IntegerField(
        required=False, help_text="Deal only if this is the latest hand's number."
    )


class PlacementSerializer(Shape):
    table = serializers.IntegerField(
        min_value=1, max_value=MAX_TABLES, required=False, allow_null=True
    )
    swap_with = serializers.UUIDField(required=False, help_text="Another student.")
    removed = serializers.BooleanField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise serializers.ValidationError(_("Give one of table, swap_with and removed."))
        return attrs


class JoinSerializer(Shape):
    next_game = serializers.BooleanField(
        required=False,
        help_text="False stays with a finished game. By default, the next one starts.",
    )


class OpenSessionSerializer(Shape):
    session = serializers.UUIDField(allow_null=True)
    stage = serializers.ChoiceField(get_args(Stage), allow_null=True)
    holds_everyone = serializers.BooleanField(help_text="True for a pause's first 15 minutes.")


class SessionHeadSerializer(Shape):
    id = serializers.UUIDField(source="session.id")
    mode = serializers.ChoiceField(Session.Mode.values, source="session.mode")
    stage = serializers.ChoiceField(get_args(Stage), source="session.stage")
    class_total = serializers.IntegerField(help_text="Cards won by students.")


class PlaceSerializer(SessionHeadSerializer):
    is_removed = serializers.BooleanField()
    game = AnyGameField(allow_null=True, help_text="Null until the student is seated.")
    table = serializers.IntegerField(allow_null=True)
    seconds_left = serializers.FloatField(allow_null=True, help_text="On the table's clock.")
    own_total = serializers.IntegerField()
    goal = serializers.IntegerField(allow_null=True)
    ways_shown = serializers.BooleanField(help_text="In One hand, the hand is closed.")
