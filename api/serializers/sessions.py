"""A session, its reports, and a student's place in it."""

from typing import Any, get_args

from django.utils.translation import gettext as _
from rest_framework import serializers

from api.serializers.base import Shape
from api.serializers.derived import Derived
from api.serializers.games import AnyGameField
from api.serializers.reports import NamedSerializer
from api.serializers.settings import WithSettingsSerializer
from classroom.activity import SESSION_MODES
from classroom.models import Session
from classroom.models.sessions import MAX_TABLES, Stage
from classroom.reports.sessions import summary
from classroom.reports.sessions.console import StudentNow
from classroom.reports.sessions.place import Place
from classroom.reports.sessions.totals import SessionReport
from classroom.skill import mistakes


class NewSessionSerializer(WithSettingsSerializer[Session]):
    classroom = serializers.UUIDField()

    class Meta:
        model = Session
        fields = ["classroom", "mode", "rounds", "goal"]
        validators: list[Any] = []  # An open session is ended, not a reason to refuse.


class SessionSerializer(WithSettingsSerializer[Session]):
    is_answer = True
    stage = serializers.ChoiceField(get_args(Stage))

    class Meta:
        model = Session
        fields = [
            "id",
            "classroom",
            "stage",
            "mode",
            "rounds",
            "goal",
            "created_at",
            "started_at",
            "ended_at",
        ]


class SessionFilterSerializer(Shape):
    classroom = serializers.UUIDField(required=False)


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


class SessionReportSerializer(Derived):
    of: Any = SessionReport
    id = serializers.UUIDField(source="session.id")
    mode = serializers.ChoiceField(list(SESSION_MODES), source="session.mode")
    stage = serializers.ChoiceField(get_args(Stage), source="session.stage")


class PlaceSerializer(SessionReportSerializer):
    of = Place
    game = AnyGameField(allow_null=True, help_text="Null until the student is seated.")


class StudentNowSerializer(Derived):
    of = StudentNow
    hide = ("last_round_at",)


class SessionPlayerSerializer(Derived):
    of = summary.Player
    also = tuple(f"accuracy.{name}" for name in ("id", "name", "rounds", "solved", "operations"))


class AbsentSerializer(NamedSerializer):
    pass  # The published schema has it under this name.


class MissedFactSerializer(Derived):
    of = summary.MissedFact
    question = serializers.CharField()
    also = ("question.op",)


class SharedMistakeSerializer(Derived):
    of = summary.SharedMistake
    kind = serializers.ChoiceField(list(mistakes.NAMES))
    also = ("practice",)


class SummarySerializer(SessionReportSerializer):
    of = summary.Summary
    absent = AbsentSerializer(many=True)
