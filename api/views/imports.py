from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.parsers import LargeJSONParser
from api.permissions import teacher_of
from api.serializers.base import shown, valid
from api.serializers.imports import ImportOrderSerializer, ImportSerializer
from api.views.base import View
from api.views.classes import own_class
from classroom.reports import imports
from classroom.rosters.reading import read_roster
from classroom.rosters.roster import Corrections
from classroom.services import importing
from classroom.thread_pools import Pool, runs_in


@runs_in(Pool.FILES)
class Imports(View):
    parser_classes = [LargeJSONParser]

    @extend_schema(request=ImportOrderSerializer, responses=ImportSerializer)
    def post(self, request: Request) -> Response:
        """Preview a class list, or with `dry_run` false import it. The file is not kept."""
        teacher, order = teacher_of(request), valid(ImportOrderSerializer, request.data)
        destination = imports.Destination(
            own_class(request, order["classroom"]) if "classroom" in order else None,
            order.get("class_name", ""),
            order.get("only_classes"),
        )
        corrections = Corrections(**_some(order, "encoding", "sheet", "heading_row", "columns"))
        roster = read_roster(order["file"], corrections)
        if order["dry_run"]:
            plan = imports.plan(teacher, roster, destination)
        else:
            settings = _some(order, "level", "time_zone")
            plan = importing.import_roster(teacher, roster, destination, **settings)
        return Response(shown(ImportSerializer, plan))


def _some(order: dict[str, Any], *names: str) -> dict[str, Any]:
    return {name: order[name] for name in names if name in order}


urlpatterns = [path("imports/", Imports.as_view())]
