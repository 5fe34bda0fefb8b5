"""A child's cards, and the things that they buy with them."""

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.permissions import IsStudent, student_of
from api.serializers import as_json, serializer_for
from api.views.base import View
from classroom.reports import collection as reading
from classroom.rewards.catalogue import ITEMS, Item
from classroom.services import collection

_COLLECTION = serializer_for(reading.Collection)


class OwnCollection(View):
    permission_classes = [IsStudent]

    @extend_schema(responses=_COLLECTION)
    def get(self, request: Request) -> Response:
        """The student's cards, and every companion, card back and felt."""
        return Response(as_json(reading.of(student_of(request))))


class Buy(View):
    permission_classes = [IsStudent]

    @extend_schema(request=None, responses=_COLLECTION)
    def post(self, request: Request, item: str) -> Response:
        """Buy an item by its `key`, and choose it. A repeat spends nothing.

        It is a 400 with too few cards, and a 409 `closed` unless the collection `is_open`.
        """
        collection.buy(student_of(request), _item(item))
        return Response(as_json(reading.of(student_of(request))))


class Choose(View):
    permission_classes = [IsStudent]

    @extend_schema(request=None, responses=_COLLECTION)
    def post(self, request: Request, item: str) -> Response:
        """Use an item in place of the one of its kind.

        It is a 400 if they do not own it, and a 409 `closed` unless the collection `is_open`.
        """
        collection.choose(student_of(request), _item(item))
        return Response(as_json(reading.of(student_of(request))))


def _item(key: str) -> Item:
    if key not in ITEMS:
        raise Http404
    return ITEMS[key]
