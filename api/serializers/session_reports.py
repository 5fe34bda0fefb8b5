"""A session on the console, on the projector and afterwards."""

from typing import get_args

from rest_framework import serializers

from api.serializers.base import Shape
from api.serializers.games import CardSerializer
from api.serializers.reports import NamedSerializer, by_operator
from api.serializers.sessions import SessionHeadSerializer
from classroom.reports.sessions.console import Status
from classroom.skill import mistakes
from games.rules.calculae.state import Phase


def _ids() -> serializers.ListField:
    return serializers.ListField(child=serializers.UUIDField())


def _texts(about: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), help_text=about)


class FoundWaySerializer(Shape):
    written = serializers.CharField()
    cards = serializers.IntegerField()
    found_by = serializers.IntegerField()


class NamedWaySerializer(FoundWaySerializer):
    students = _ids()


class WrongAnswerSerializer(Shape):
    written = serializers.CharField()
    students = _ids()


class RoomHandSerializer(Shape):
    number = serializers.IntegerField(source="shared.number")
    result = serializers.IntegerField(source="shared.result")
    hand = CardSerializer(source="shared.hand.cards", many=True)
    operators = serializers.CharField(source="shared.hand.rules.operators")
    must_use = serializers.CharField(source="shared.hand.rules.must_use", allow_null=True)
    min_cards = serializers.IntegerField(source="shared.hand.rules.min_cards")
    shown_at = serializers.DateTimeField(source="shared.shown_at", allow_null=True)
    players = serializers.IntegerField()
    answered = serializers.IntegerField()
    ways = FoundWaySerializer(many=True)


class ConsoleHandSerializer(RoomHandSerializer):
    way = serializers.CharField(source="shared.hand.way", help_text="The easiest solution.")
    ways = NamedWaySerializer(many=True)
    wrong = WrongAnswerSerializer(many=True)


class ArrivalSerializer(Shape):
    name = serializers.CharField(help_text="First name and initial.")
    table = serializers.IntegerField(allow_null=True)


class DealNowSerializer(Shape):
    place = serializers.IntegerField()
    number = serializers.IntegerField()
    players = serializers.IntegerField()
    winners = serializers.IntegerField()


class ProjectionSerializer(SessionHeadSerializer):
    deals = DealNowSerializer(many=True, help_text="In Calculation.")
    joined = ArrivalSerializer(many=True)
    goal = serializers.IntegerField(allow_null=True)
    hand = RoomHandSerializer(allow_null=True, help_text="Its ways are empty until shown.")
    solution = serializers.CharField(allow_null=True, help_text="Shown if nobody found a way.")


class PuzzleNowSerializer(Shape):
    place = serializers.IntegerField(help_text="Among the session's deals.")
    outcome = serializers.CharField(help_text="`won`, `lost`, or blank so far.")
    placed = serializers.IntegerField()
    to_place = serializers.IntegerField()
    idle_minutes = serializers.IntegerField()


class TaskSerializer(Shape):
    result = serializers.IntegerField()
    hand = CardSerializer(many=True)
    way = serializers.CharField(allow_null=True)
    question = serializers.CharField(allow_null=True, help_text="A check question, asked first.")
    minutes = serializers.IntegerField(help_text="Whole minutes spent on it.")


class StudentNowSerializer(Shape):
    id = serializers.UUIDField()
    name = serializers.CharField()
    status = serializers.ChoiceField(get_args(Status))
    table = serializers.IntegerField(allow_null=True)
    total = serializers.IntegerField(help_text="Cards won in this session.")
    rounds = serializers.IntegerField()
    solved = serializers.IntegerField()
    task = TaskSerializer(allow_null=True, help_text="In Calculae.")
    puzzle = PuzzleNowSerializer(allow_null=True, help_text="In Calculation.")
    is_slow = serializers.BooleanField()
    misses = _texts("Their last three rounds, if all were missed. A pass is blank.")


class TableNowSerializer(Shape):
    number = serializers.IntegerField()
    round = serializers.IntegerField()
    phase = serializers.ChoiceField(get_args(Phase))
    result = serializers.IntegerField(allow_null=True)
    robots = serializers.IntegerField()


class ConsoleSerializer(SessionHeadSerializer):
    students = StudentNowSerializer(many=True)
    tables = TableNowSerializer(many=True)
    goal = serializers.IntegerField(allow_null=True)
    hand = ConsoleHandSerializer(allow_null=True)


class SessionPlayerSerializer(Shape):
    id = serializers.UUIDField(source="accuracy.id")
    name = serializers.CharField(source="accuracy.name")
    rounds = serializers.IntegerField(source="accuracy.rounds")
    solved = serializers.IntegerField(source="accuracy.solved")
    operations = by_operator(source="accuracy.operations")
    total = serializers.IntegerField(help_text="Cards won.")


class AbsentSerializer(NamedSerializer):
    pass


class MissedFactSerializer(Shape):
    question = serializers.CharField()
    op = serializers.CharField(source="question.op")
    given = _texts("Each wrong step, as written.")
    students = _ids()


class SharedMistakeSerializer(Shape):
    kind = serializers.ChoiceField(list(mistakes.NAMES))
    name = serializers.CharField()
    examples = _texts("The students' own steps.")
    students = _ids()
    practice = serializers.DictField(help_text="The settings of a drill that would help.")


class SummarySerializer(SessionHeadSerializer):
    threshold = serializers.IntegerField()
    operations = by_operator()
    took_part = SessionPlayerSerializer(many=True)
    absent = AbsentSerializer(many=True)
    facts = MissedFactSerializer(many=True, help_text="Those missed by the most students first.")
    mistakes = SharedMistakeSerializer(many=True, help_text="Kinds that recur beyond chance.")
