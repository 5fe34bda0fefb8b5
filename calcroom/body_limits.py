"""How large a request's body may be."""

from collections.abc import Callable
from typing import Final

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from calcroom import errors
from classroom.rosters.limits import MAX_FILE_BYTES

# Base64 makes a class list a third longer.
_LARGER: Final = {"/api/v1/imports/": MAX_FILE_BYTES * 7 // 5}


def limit_for(path: str) -> int:
    return _LARGER.get(path) or int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def refuse_large_bodies(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        length, limit = request.META.get("CONTENT_LENGTH", ""), limit_for(request.path_info)
        if length.isdecimal() and int(length) > limit:
            return errors.too_large(request, limit)
        return get_response(request)

    return middleware
