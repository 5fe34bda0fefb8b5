"""What every page is rendered with."""

from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest

from classroom.activity import ACTIVITIES


class FormRenderer(TemplatesSetting):
    field_template_name = "parts/field.html"
    form_template_name = "parts/form.html"


def activities(request: HttpRequest) -> dict[str, object]:
    """A context processor."""
    return {"activities": list(ACTIVITIES.values())}
