"""A child's Daily Deal."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import IsStudent, student_of
from api.serializers import as_json, serializer_for
from api.views.base import View
from api.views.games import ANY_GAME
from classroom.reports import today
from classroom.reports.today import DayState
from classroom.services import daily


@dataclass(frozen=True, slots=True)
class DailyDeal:
    day: Annotated[date, "In the class's zone."]
    done: bool
    state: DayState
    games_left: Annotated[list[str], "The `kind` of each, in order."]


class Today(View):
    permission_classes = [IsStudent]

    @extend_schema(responses=serializer_for(DailyDeal))
    def get(self, request: Request) -> Response:
        """How far the student has got in today's Daily Deal."""
        deal = today.of(student_of(request), timezone.now())
        left = [each.key for each in deal.activities_left()]
        return Response(as_json(DailyDeal(deal.day, deal.done, deal.state, left)))


class PlayToday(View):
    permission_classes = [IsStudent]

    @extend_schema(request=None, responses=ANY_GAME)
    def post(self, request: Request) -> Response:
        """The game that today's deal is at, started or resumed.

        It is a 409 once the deal is done, and on a day off.
        """
        seat = daily.play(student_of(request))
        return Response(as_json(seat.activity.view(seat)))


class PractiseMore(View):
    permission_classes = [IsStudent]

    @extend_schema(request=None, responses=ANY_GAME)
    def post(self, request: Request) -> Response:
        """A matched game beyond the Daily Deal, started or resumed, on any day."""
        seat = daily.practise(student_of(request))
        return Response(as_json(seat.activity.view(seat)))
