"""What every view inherits."""

from collections.abc import Sequence
from typing import Any

from rest_framework import generics
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from classroom import language, signs


class Pages(PageNumberPagination):
    page_size = 50
    page_size_query_param = "page_size"
    max_page_size = 200


class View(generics.GenericAPIView[Any]):
    pagination_class = Pages

    def perform_authentication(self, request: Request) -> None:
        language.speak_to(request.user, request)
        # Our own pages send this, to get sentences in their signs. Data keeps × and ÷.
        signs.activate(request.headers.get("Calcroom-Signs") == "dots")

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """Our own pages accept anything, so there is nothing to work out."""
        if request.META.get("HTTP_ACCEPT", "*/*") == "*/*" and not request.META.get("QUERY_STRING"):
            renderer = self.get_renderers()[0]
            return renderer, renderer.media_type
        return super().perform_content_negotiation(request, force)

    def page_of(self, rows: Any) -> Sequence[Any]:
        return self.paginate_queryset(rows) or []

    def paged(self, kind: type[BaseSerializer[Any]], page: Sequence[Any]) -> Response:
        return self.get_paginated_response(kind(page, many=True).data)


class FileView(View):
    """Answers with something other than JSON, whatever the client accepts. Refusals stay JSON."""

    http_method_names = ["get"]

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)
