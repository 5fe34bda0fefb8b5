"""The translations that every page's scripts load."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.views.i18n import JavaScriptCatalog


class Translations(JavaScriptCatalog):
    """The scripts' strings, in the language of the page that asks for them."""

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if (wanted := request.GET.get("language")) in dict(settings.LANGUAGES):
            translation.activate(wanted)
        return super().get(request, *args, **kwargs)
