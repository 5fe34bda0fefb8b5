"""Requests that come through a reverse proxy or from a load balancer."""

import logging
from collections.abc import Callable
from typing import Any, Final
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse

HEALTH_CHECK: Final = "/healthz"

logger = logging.getLogger(__name__)


class PublicAddressMiddleware:
    """With an https CALCROOM_URL, a request is for that address, however the proxy passed it on.

    Many proxies do not say that they ended TLS, and redirecting their requests would never end.
    So only one that is marked as plain HTTP is left for SecurityMiddleware to redirect.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.has_warned = False

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path_info == HEALTH_CHECK:
            request.META["HTTP_HOST"] = "localhost"  # A load balancer may use any name, or none.
        elif settings.PUBLIC_URL.startswith("https:"):
            self._warn_once_of_an_untrusted_proxy(request.META)
            if not _is_marked_as_plain(request.META):
                _readdress(request)
        return self.get_response(request)

    def _warn_once_of_an_untrusted_proxy(self, meta: dict[str, Any]) -> None:
        # uvicorn has already taken REMOTE_ADDR from this header, if it trusts the sender.
        sender, forwarded = meta.get("REMOTE_ADDR", ""), meta.get("HTTP_X_FORWARDED_FOR")
        if forwarded and sender not in forwarded and not self.has_warned:
            self.has_warned = True
            logger.warning(
                "Ignored X-Forwarded-For from %s. If that is your proxy, add it to "
                "FORWARDED_ALLOW_IPS, or everyone behind it counts as one address.",
                sender,
            )


def _is_marked_as_plain(meta: dict[str, Any]) -> bool:
    nearest_the_browser: str = meta.get("HTTP_X_FORWARDED_PROTO", "").partition(",")[0]
    return nearest_the_browser.strip().lower() == "http"


def _readdress(request: HttpRequest) -> None:
    if _is_same_origin(request):
        request.META["HTTP_ORIGIN"] = settings.PUBLIC_URL
    request.META["HTTP_HOST"] = urlsplit(settings.PUBLIC_URL).netloc
    request.META["wsgi.url_scheme"] = "https"


def _is_same_origin(request: HttpRequest) -> bool:
    host, meta = request.get_host(), request.META  # Refuses a host that is not this site's.
    if "HTTP_ORIGIN" in meta:
        return meta["HTTP_ORIGIN"] in (f"{request.scheme}://{host}", f"https://{host}")
    # On HTTPS Django wants an Origin or a Referer, and a program sends neither. It does send
    # this header, which a page on another site cannot.
    return "HTTP_X_CSRFTOKEN" in meta and "HTTP_REFERER" not in meta
