"""A game as its player sees it. The engine's `view` has already left out every secret."""

from typing import get_args

from rest_framework import serializers

from api.serializers.base import Shape
from api.serializers.fields import ConstantField, ExactField, MessageField, RankField
from classroom.models import Seat
from games.models import Game
from games.rules.calculae.state import Mark, Outcome, Phase
from games.rules.cards import SUITS


class CardSerializer(Shape):
    rank = RankField()
    suit = serializers.ChoiceField(SUITS, help_text="On a Joker, only its colour.")


class JudgedStepSerializer(Shape):
    left = ExactField()
    op = serializers.CharField()
    right = ExactField()
    value = ExactField()
    true_value = ExactField(allow_null=True, help_text="Null for a division by zero.")
    correct = serializers.BooleanField(source="is_right")


class PlaySerializer(Shape):
    seat = serializers.IntegerField()
    owner = serializers.IntegerField(help_text="Whose hand it was. For a call, another seat.")
    outcome = serializers.ChoiceField(get_args(Outcome))
    method = serializers.ChoiceField(["steps", "expression"], allow_null=True)
    written = serializers.CharField(help_text="The answer in standard signs.")
    steps = JudgedStepSerializer(many=True)
    reason = MessageField(source="fault", allow_null=True, help_text="Why it is wrong.")
    scored = CardSerializer(many=True)
    hints = serializers.IntegerField()


class WaySerializer(Shape):
    expression = serializers.CharField()
    steps = JudgedStepSerializer(many=True)


class _RulesSerializer(Shape):
    operators = serializers.CharField(source="rules.operators")
    brackets = serializers.BooleanField(source="rules.brackets")
    min_cards = serializers.IntegerField(source="rules.min_cards")
    must_use = serializers.CharField(source="rules.must_use", allow_null=True)


class OfferSerializer(_RulesSerializer):
    owner = serializers.IntegerField(help_text="The seat that passed.")
    hand = CardSerializer(source="cards", many=True)
    caller = serializers.IntegerField(allow_null=True, help_text="The seat that holds the hand.")
    may_call = serializers.BooleanField()


class ClosedRoundSerializer(_RulesSerializer):
    round = serializers.IntegerField(source="number")
    result = serializers.IntegerField()
    hand = CardSerializer(source="cards", many=True)
    play = PlaySerializer(allow_null=True)
    way = WaySerializer(allow_null=True, help_text="The easiest solution. Null if there was none.")
    retry = PlaySerializer(allow_null=True, help_text="The latest unscored try.")
    most_cards = serializers.IntegerField(help_text="A way exists with this many cards.")
    level = serializers.IntegerField(allow_null=True)
    retry_is_new = serializers.BooleanField()
    retries_left = serializers.IntegerField()
    cards_lost = serializers.ListField(
        child=serializers.IntegerField(), source="forfeits", help_text="To the penalty, by seat."
    )
    plays = PlaySerializer(many=True, help_text="Every player's choice in turn, then the calls.")


class HintsSerializer(Shape):
    left = serializers.IntegerField()
    positions = serializers.ListField(child=serializers.IntegerField(), help_text="In the hand.")
    op = serializers.CharField(allow_null=True)
    first_step = JudgedStepSerializer(allow_null=True)


class CheckSerializer(Shape):
    left = ExactField(source="question.left")
    op = serializers.CharField(source="question.op")
    right = ExactField(source="question.right")
    answered = serializers.BooleanField(source="is_answered")
    value = ExactField(allow_null=True)
    true_value = ExactField(source="shown_answer", allow_null=True, help_text="Once answered.")


class SeatSerializer(Shape):
    name = serializers.CharField(help_text="Blank in solitaire, and for an erased student.")
    is_robot = serializers.BooleanField()
    is_present = serializers.BooleanField(source="view.is_present", help_text="False once left.")
    is_dealt_in = serializers.BooleanField(source="view.is_dealt_in")
    has_chosen = serializers.BooleanField(source="view.has_chosen")
    score = serializers.IntegerField(source="view.score")
    carried = serializers.IntegerField(help_text="Cards won in the session's other games.")


class GameSerializer(Shape):
    id = serializers.UUIDField(source="seat.game_id")
    kind = ConstantField(Game.Kind.CALCULAE)
    mode = serializers.ChoiceField(Seat.Mode.values, source="seat.mode")
    assignment = serializers.UUIDField(source="seat.assignment_id", allow_null=True)
    session = serializers.UUIDField(source="seat.session_id", allow_null=True)
    version = serializers.IntegerField(
        help_text="Rises with every move, so that an old view can be told."
    )
    phase = serializers.ChoiceField(get_args(Phase), source="view.phase")
    is_classic = serializers.BooleanField(source="view.is_classic")
    round = serializers.IntegerField(source="view.round", help_text="Counted from 1.")
    rounds = serializers.IntegerField(source="view.rounds", allow_null=True)
    result = serializers.IntegerField(source="view.result", allow_null=True)
    hand = CardSerializer(source="view.hand", many=True)
    operators = serializers.CharField(source="view.rules.operators")
    brackets = serializers.BooleanField(source="view.rules.brackets")
    min_cards = serializers.IntegerField(source="view.rules.min_cards")
    must_use = serializers.CharField(source="view.rules.must_use", allow_null=True)
    penalty = serializers.BooleanField(source="view.penalty")
    level = serializers.IntegerField(source="view.level", allow_null=True)
    score = serializers.IntegerField(source="view.score")
    finished = serializers.BooleanField(source="view.finished")
    outcomes = serializers.ListField(
        child=serializers.ChoiceField(get_args(Mark)), source="view.outcomes"
    )
    seat = serializers.IntegerField(source="view.seat", help_text="The player's place in `seats`.")
    seats = SeatSerializer(many=True)
    choice = PlaySerializer(
        source="view.choice",
        allow_null=True,
        help_text="At a table, the player's own in this round.",
    )
    shown = PlaySerializer(
        source="view.shown", many=True, help_text="This round's, while calls are open."
    )
    offer = OfferSerializer(
        source="view.offer", allow_null=True, help_text="The passed hand that is open."
    )
    winners = serializers.ListField(child=serializers.IntegerField(), source="view.winners")
    was_stopped = serializers.BooleanField(source="view.was_stopped", help_text="Finished early.")
    hints = HintsSerializer(source="view.hints")
    check = CheckSerializer(
        source="view.check", allow_null=True, help_text="Asked before the round."
    )
    last_round = ClosedRoundSerializer(source="view.last_round", allow_null=True)


class ReplySerializer(Shape):
    outcome = serializers.CharField(
        help_text="`correct`, `wrong`, `passed`, `hint`, `called` or `declined`."
    )
    game = GameSerializer()
