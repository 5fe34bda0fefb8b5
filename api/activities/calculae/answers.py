"""Where Calculae's answers differ from its classes, which already hold no secret."""

from typing import Any, Final

from rest_framework import serializers

from activities.calculae import one_hand, player_view, sessions
from api.serializers.derived import Derived, field_for
from api.serializers.fields import ExactField, MessageField, RankField
from api.serializers.games import PlayerViewSerializer
from classroom.activity import BY_SEAT_MODE
from games.rules.calculae import state, views
from games.rules.cards import Card
from games.rules.expression import Step

_RULES: Final = ("rules.operators", "rules.brackets", "rules.min_cards", "rules.must_use")


class CardSerializer(Derived):
    of = Card
    rank = RankField()


class JudgedStepSerializer(Derived):
    of = Step
    true_value = ExactField(allow_null=True, help_text="Null for a division by zero.")
    correct = serializers.BooleanField(source="is_right")


class PlaySerializer(Derived):
    of = state.Play
    reason = MessageField(source="fault", allow_null=True, help_text="Why it is wrong.")


class WaySerializer(Derived):
    of = views.Way
    also = ("steps",)


class OfferSerializer(Derived):
    of = views.OfferView
    also = _RULES
    hand = CardSerializer(source="cards", many=True)


class ClosedRoundSerializer(Derived):
    of = views.RoundView
    also = _RULES
    round = serializers.IntegerField(source="number")
    hand = CardSerializer(source="cards", many=True)
    cards_lost = field_for(list[int], source="forfeits", help_text="To the penalty, by seat.")


class CheckSerializer(Derived):
    of = state.Check
    flat = ("question",)
    answered = serializers.BooleanField(source="is_answered")
    true_value = ExactField(source="shown_answer", allow_null=True, help_text="Once answered.")


class SeatSerializer(Derived):
    of = player_view.Neighbour
    flat = ("view",)


class GameSerializer(PlayerViewSerializer):
    of = player_view.GameView
    flat = ("view",)
    hide = ("view.seats",)
    also = ("view.score", "view.finished", *(f"view.{each}" for each in _RULES))
    mode = serializers.ChoiceField(list(BY_SEAT_MODE), source="seat.mode")


class FoundWaySerializer(Derived):
    of = one_hand.Way
    hide: Any = ("students",)
    also = ("found_by",)


class NamedWaySerializer(FoundWaySerializer):
    hide = ()


class WrongAnswerSerializer(Derived):
    of = one_hand.Way
    hide = ("cards",)


class RoomHandSerializer(Derived):
    of = one_hand.RoomHand
    hide = ("wrong",)
    also = ("dealt.rules.operators", "dealt.rules.must_use", "dealt.rules.min_cards")
    number = serializers.IntegerField(source="shared.number")
    result = serializers.IntegerField(source="shared.result")
    shown_at = serializers.DateTimeField(source="shared.shown_at", allow_null=True)
    hand = CardSerializer(source="dealt.cards", many=True)


class ConsoleHandSerializer(RoomHandSerializer):
    way = serializers.CharField(source="dealt.way", help_text="The easiest solution.")
    ways = NamedWaySerializer(many=True)
    wrong = WrongAnswerSerializer(many=True)


class RoomSerializer(Derived):
    of = sessions.Room
    hand = ConsoleHandSerializer(allow_null=True)
