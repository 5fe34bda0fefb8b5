"""What the class's dashboard and a student's page share: their tabs, and what narrows them."""

from typing import Any, Final

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from classroom.models import Classroom
from classroom.pages.forms.scope import ScopeForm

_SHARED: Final = {"overview": _("Overview"), "facts": _("Facts"), "trends": _("Trends")}
CLASS_TABS: Final = {**_SHARED, "levels": _("Levels")}
STUDENT_TABS: Final = {**_SHARED, "games": _("Games")}


def report_context(
    request: HttpRequest, classroom: Classroom, tabs: dict[str, Any]
) -> dict[str, Any]:
    tab = request.GET.get("tab")
    return {
        "classroom": classroom,
        "tabs": tabs,
        "tab": tab if tab in tabs else "overview",
        "scope": ScopeForm(classroom, request.GET),
    }
