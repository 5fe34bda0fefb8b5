"""Name a version in the addresses of our static files, so that browsers keep them until an upgrade.

It is a folder, so a script's relative imports carry it too. A plain address, or one with another
version, still gives today's file, which may be kept for a minute.
"""

import hashlib
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Final

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

LIBRARIES: Final = ("drf_spectacular_sidecar", "rest_framework")
FOR_GOOD: Final = "max-age=31536000, public, immutable"

_VERSIONED: Final = re.compile(rf"^{settings.STATIC_URL}v-[0-9a-f]{{10}}/(?!{'|'.join(LIBRARIES)})")


@cache
def version() -> str:
    """From the files' contents, so every server of a site has the same."""
    digest = hashlib.sha256()
    found = (each for finder in finders.get_finders() for each in finder.list(list(LIBRARIES)))
    for file in sorted(storage.path(name) for name, storage in found):
        digest.update(Path(file).read_bytes())
    return f"v-{digest.hexdigest()[:10]}"


def is_of_another_version(path: str) -> bool:
    return bool(_VERSIONED.match(path)) and not _is_current(path)


def _is_current(path: str) -> bool:
    return path.startswith(f"{settings.STATIC_URL}{version()}/")


class Storage(StaticFilesStorage):
    """It gives `{% static %}` its addresses."""

    def __init__(self) -> None:
        super().__init__()
        self._address = lru_cache(4096)(super().url)

    def url(self, name: str | None) -> str:
        return self._address(name if str(name).startswith(LIBRARIES) else f"{version()}/{name}")


class Middleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        asked = request.path_info
        request.path_info = _VERSIONED.sub(str(settings.STATIC_URL), asked)
        response: HttpResponseBase = super().__call__(request)
        if _is_current(asked) and response.status_code in (200, 304):
            response["Cache-Control"] = FOR_GOOD
        return response
