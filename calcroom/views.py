"""The two views that belong to the site as a whole."""

from typing import Any

from django.conf import settings
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return HttpResponse("The database is not answering.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


class Translations(JavaScriptCatalog):
    """The scripts' strings, in the language of the page that asks for them."""

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if (wanted := request.GET.get("language")) in dict(settings.LANGUAGES):
            translation.activate(wanted)
        return super().get(request, *args, **kwargs)
