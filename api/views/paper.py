from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.serializers.base import valid
from api.serializers.hands import RealHandSerializer, SettlementSerializer
from api.views.base import View
from games.solvers.expression.settling import settle


class CheckHand(View):
    @extend_schema(request=RealHandSerializer, responses=SettlementSerializer)
    def post(self, request: Request) -> Response:
        """Solve a hand from a real table, and judge an answer to it. Nothing is recorded."""
        settlement = settle(**valid(RealHandSerializer, request.data))
        return Response(SettlementSerializer(settlement).data)


urlpatterns = [path("hands/check/", CheckHand.as_view())]
