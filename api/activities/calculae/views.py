"""The routes that only Calculae has."""

from uuid import UUID

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from activities.calculae import one_hand, player_view
from activities.calculae.names import KEY
from api.activities.calculae import moves  # noqa: F401  # Declares their serializers.
from api.activities.calculae.answers import ClosedRoundSerializer
from api.activities.calculae.hands import CheckHand
from api.permissions import IsPlayer
from api.serializers.base import Shape, valid
from api.serializers.sessions import SessionSerializer
from api.views.base import View
from api.views.games import own_seat
from api.views.sessions import Command, own_session


class NextHandSerializer(Shape):
    after = serializers.IntegerField(
        required=False, help_text="Deal only if this is the latest hand's number."
    )


class Review(View):
    permission_classes = [IsPlayer]

    @extend_schema(responses=ClosedRoundSerializer(many=True))
    def get(self, request: Request, id: UUID) -> Response:
        """Each round that is over, with the player's first try and a way that works."""
        seat = own_seat(request, id, KEY)
        return self.paged(ClosedRoundSerializer, self.page_of(player_view.review(seat)))


class ShowWays(Command):
    """In One hand, close the hand and put the ways found on the projector."""

    act = staticmethod(one_hand.show_ways)


class NextHand(View):
    @extend_schema(request=NextHandSerializer, responses=SessionSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """In One hand, deal the room a new hand."""
        session = own_session(request, id)
        one_hand.next_hand(session, **valid(NextHandSerializer, request.data))
        return Response(SessionSerializer(session).data)


urlpatterns = [
    path("games/<uuid:id>/rounds/", Review.as_view()),
    path("sessions/<uuid:id>/show-ways/", ShowWays.as_view()),
    path("sessions/<uuid:id>/next-hand/", NextHand.as_view()),
    path("hands/check/", CheckHand.as_view()),
]
