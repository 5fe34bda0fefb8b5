from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from rest_framework.request import Request

from api.serializers.base import valid
from api.serializers.scope import ScopeSerializer
from api.views.classes import own_class
from classroom import access
from classroom.models import Classroom
from classroom.reports.scope import Scope, days_of, today_in


def scope_of(request: Request, id: UUID, student: UUID | None = None) -> Scope:
    """One of the teacher's classes, narrowed by the query."""
    classroom, wanted = own_class(request, id), valid(ScopeSerializer, request.query_params)
    return narrowed(classroom, (wanted | {"student": student}) if student else wanted)


def narrowed(classroom: Classroom, wanted: dict[str, Any]) -> Scope:
    """From what a `ScopeSerializer` has validated."""
    if period := wanted.pop("period", None):
        wanted["first_day"], wanted["last_day"] = days_of(period, today_in(classroom))
    if "assignment" in wanted:
        wanted["assignment"] = get_object_or_404(classroom.assignments, id=wanted["assignment"])
    if "session" in wanted:
        wanted["session"] = get_object_or_404(classroom.sessions, id=wanted["session"])
    if "student" in wanted:
        enrolment = get_object_or_404(access.enrolments_in(classroom), student=wanted["student"])
        wanted["student"] = enrolment.student
    return Scope(classroom, **wanted)
